//! How large the window is: as the player last made it, or else as suits the screen.

use crate::platform::desktop::{Monitor, Size};
use crate::store::window_sizes::WindowSizes;
use brick_core::display::View;
use brick_core::display::pixels::{FIELD_ONLY_SIZE, PAIR_SIZE, SIZE};

/// Sizes go in twentieths of the design's, so that the shell's cells are whole pixels.
const STEPS: i32 = 20;
/// Below half of the design's size, the words can't be read.
const FEWEST_STEPS: i32 = STEPS / 2;
/// For the title bar and the border, at a scale of 1.
const FRAME: Size = (16, 48);
/// On a large screen that is not scaled, the window still has this share of the height.
const LEAST_SHARE: f32 = 0.48;

/// The views that each need a size of their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ViewKind {
    Shell,
    FieldOnly,
    TwoScreens,
}

impl ViewKind {
    pub(super) fn of(view: &View) -> Self {
        // The view with no shell is wide enough for two screens as it is.
        match (view.appearance.field_only, view.frame.has_two_screens()) {
            (true, _) => Self::FieldOnly,
            (false, true) => Self::TwoScreens,
            (false, false) => Self::Shell,
        }
    }
}

fn scaled(design: Size, steps: i32) -> Size {
    (design.0 * steps / STEPS, design.1 * steps / STEPS)
}

fn usual(monitor: Monitor, design: Size) -> Size {
    let Monitor { room, scale } = monitor;
    let height = (design.1 as f32 * scale).max(room.1 as f32 * LEAST_SHARE);
    let wanted = height as i32 * STEPS / design.1;
    let most = |room: i32, frame: i32, design: i32| {
        (room - (frame as f32 * scale) as i32) * STEPS / design
    };
    let steps = wanted.min(most(room.0, FRAME.0, design.0)).min(most(room.1, FRAME.1, design.1));
    scaled(design, steps.max(1))
}

pub(super) fn minimum(monitor: Monitor) -> Size {
    let least = scaled(SIZE, (FEWEST_STEPS as f32 * monitor.scale) as i32);
    least.min(usual(monitor, SIZE))
}

/// The size for a view. One that was chosen on a larger screen is no good here.
pub(super) fn for_view(monitor: Monitor, chosen: &WindowSizes, kind: ViewKind) -> Size {
    let least = minimum(monitor);
    let fits = |&(width, height): &Size| {
        (least.0..=monitor.room.0).contains(&width) && (least.1..=monitor.room.1).contains(&height)
    };
    let (chosen, design) = match kind {
        ViewKind::Shell => (chosen.shell, SIZE),
        ViewKind::FieldOnly => (chosen.field_only, FIELD_ONLY_SIZE),
        ViewKind::TwoScreens => (None, PAIR_SIZE),
    };
    chosen.filter(fits).unwrap_or_else(|| usual(monitor, design))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_suits_the_screen_and_its_scale() {
        let size = |room, scale| {
            for_view(Monitor { room, scale }, &WindowSizes::default(), ViewKind::Shell)
        };
        assert_eq!(size((1024, 600), 1.0), (300, 525));
        assert_eq!(size((1366, 768), 1.0), (400, 700));
        assert_eq!(size((1920, 1080), 1.5), (560, 980));
        assert_eq!(size((3840, 2160), 2.0), (800, 1400));
        assert_eq!(size((3840, 2160), 1.0), (580, 1015));
    }

    #[test]
    fn a_chosen_size_counts_only_if_it_fits() {
        let monitor = Monitor { room: (1366, 768), scale: 1.0 };
        let size =
            |shell| for_view(monitor, &WindowSizes { shell, field_only: None }, ViewKind::Shell);
        assert_eq!(size(Some((500, 600))), (500, 600));
        for unfit in [(800, 1400), (10, 600), (-400, -700)] {
            assert_eq!(size(Some(unfit)), SIZE);
        }
    }
}
