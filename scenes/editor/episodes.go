package editor

import "deadair/maps"

// readEpisodes returns the player's own episodes, newest first, and then the built-in ones. It passes over any that cannot be read.
func (s *Scene) readEpisodes() (episodes []*maps.Episode) {
	own, err := s.app.Folder.ListEpisodes()
	if err != nil {
		s.app.NotifyLong("Your own episodes could not be listed: " + err.Error())
	}
	for _, entry := range own {
		if file, err := maps.Open(entry.Path); err == nil {
			episodes = append(episodes, file.Episode)
		}
	}
	for _, entry := range maps.Builtin() {
		episodes = append(episodes, entry.Episode)
	}
	return episodes
}
