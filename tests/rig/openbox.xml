<openbox_config xmlns="http://openbox.org/3.4/rc">
  <!-- Openbox takes no key or click for itself. -->
  <keyboard/>
  <mouse/>
  <applications>
    <application class="*"><decor>no</decor></application>
  </applications>
</openbox_config>
