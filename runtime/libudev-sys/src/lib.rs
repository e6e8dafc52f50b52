//! The part of libudev that gilrs uses, loaded at run time.
//!
//! It stands in for the crate of this name, so that the console builds without `libudev-dev` and
//! runs without libudev. With no library every function returns null or -1, and gilrs reports that
//! it can't start. Each function's contract is the one in libudev's manual.
#![allow(non_camel_case_types, clippy::missing_safety_doc)]

use libloading::Library;
use std::ffi::{c_char, c_int};
use std::sync::LazyLock;

pub enum udev {}
pub enum udev_device {}
pub enum udev_enumerate {}
pub enum udev_list_entry {}
pub enum udev_monitor {}

// SAFETY: libudev's initialisers are harmless.
static LIBRARY: LazyLock<Option<Library>> =
    LazyLock::new(|| unsafe { Library::new("libudev.so.1") }.ok());

/// What a function returns when the library is absent.
trait Failure {
    const FAILURE: Self;
}

impl Failure for c_int {
    const FAILURE: Self = -1;
}

impl<T> Failure for *mut T {
    const FAILURE: Self = std::ptr::null_mut();
}

impl<T> Failure for *const T {
    const FAILURE: Self = std::ptr::null();
}

macro_rules! forward {
    ($($name:ident($($arg:ident: $type:ty),*) -> $result:ty;)*) => {$(
        pub unsafe fn $name($($arg: $type),*) -> $result {
            type Function = unsafe extern "C" fn($($type),*) -> $result;
            static FUNCTION: LazyLock<Option<Function>> = LazyLock::new(|| {
                // SAFETY: the signature is libudev's, and the library is never unloaded.
                unsafe { LIBRARY.as_ref()?.get(stringify!($name)) }.ok().map(|symbol| *symbol)
            });
            // SAFETY: the caller keeps libudev's contract.
            FUNCTION.map_or(Failure::FAILURE, |function| unsafe { function($($arg),*) })
        }
    )*};
}

type Text = *const c_char;

forward! {
    udev_new() -> *mut udev;
    udev_ref(udev: *mut udev) -> *mut udev;
    udev_unref(udev: *mut udev) -> *mut udev;
    udev_device_new_from_syspath(udev: *mut udev, path: Text) -> *mut udev_device;
    udev_device_ref(device: *mut udev_device) -> *mut udev_device;
    udev_device_unref(device: *mut udev_device) -> *mut udev_device;
    udev_device_get_action(device: *mut udev_device) -> Text;
    udev_device_get_devnode(device: *mut udev_device) -> Text;
    udev_device_get_syspath(device: *mut udev_device) -> Text;
    udev_device_get_property_value(device: *mut udev_device, key: Text) -> Text;
    udev_device_get_properties_list_entry(device: *mut udev_device) -> *mut udev_list_entry;
    udev_enumerate_new(udev: *mut udev) -> *mut udev_enumerate;
    udev_enumerate_unref(list: *mut udev_enumerate) -> *mut udev_enumerate;
    udev_enumerate_add_match_property(list: *mut udev_enumerate, key: Text, value: Text) -> c_int;
    udev_enumerate_add_match_subsystem(list: *mut udev_enumerate, subsystem: Text) -> c_int;
    udev_enumerate_scan_devices(list: *mut udev_enumerate) -> c_int;
    udev_enumerate_get_list_entry(list: *mut udev_enumerate) -> *mut udev_list_entry;
    udev_list_entry_get_name(entry: *mut udev_list_entry) -> Text;
    udev_list_entry_get_value(entry: *mut udev_list_entry) -> Text;
    udev_list_entry_get_next(entry: *mut udev_list_entry) -> *mut udev_list_entry;
    udev_monitor_new_from_netlink(udev: *mut udev, name: Text) -> *mut udev_monitor;
    udev_monitor_unref(monitor: *mut udev_monitor) -> *mut udev_monitor;
    udev_monitor_enable_receiving(monitor: *mut udev_monitor) -> c_int;
    udev_monitor_get_fd(monitor: *mut udev_monitor) -> c_int;
    udev_monitor_receive_device(monitor: *mut udev_monitor) -> *mut udev_device;
    udev_monitor_filter_add_match_subsystem_devtype(
        monitor: *mut udev_monitor, subsystem: Text, kind: Text
    ) -> c_int;
}
