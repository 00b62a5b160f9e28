package store

import "deadair/maps"

// Skim reads an episode file for a list, without its picture. If the file has faults, the episode
// is as much as could be read of it.
func Skim(path string) (*maps.Episode, error) {
	data, err := readEpisode(path)
	if err != nil {
		return &maps.Episode{}, err
	}
	file, err := maps.Parse(path, data)
	if err == nil {
		return file.Episode, nil
	}
	if draft, _ := maps.ParseDraft(path, data); draft != nil {
		return draft.Episode, err
	}
	return &maps.Episode{}, err
}
