<tileset name="signs" objectalignment="center"><tile id="0" class="sign"/></tileset>
