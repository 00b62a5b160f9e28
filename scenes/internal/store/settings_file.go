package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	stdmaps "maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"deadair/internal/disk"
	"deadair/internal/jsonfile"
	"deadair/internal/textfile"
	"deadair/maps"
)

const settingsNoun = "settings file"

// SettingsFile returns the path of the settings.
func (f Folder) SettingsFile() string { return filepath.Join(string(f), "settings.json") }

// Settings reads the settings. With an error, it returns the defaults for whatever could not be read.
func (f Folder) Settings() (Settings, error) {
	data, err := read(f.SettingsFile())
	if errors.Is(err, fs.ErrNotExist) {
		return defaults(), nil
	}
	if err != nil {
		return defaults(), err
	}
	s, err := decodeSettings(data)
	return s, fileError(f.SettingsFile(), err)
}

func decodeSettings(data []byte) (Settings, error) {
	s := defaults()
	if err := cmp.Or(jsonfile.CheckFormat(settingsNoun, data, settingsFormat), jsonfile.Decode(settingsNoun, data, &s)); err != nil {
		return defaults(), err
	}
	return s.Clamped(), unknownKey(data)
}

// Clamped returns the settings with each number limited to its allowed range.
func (s Settings) Clamped() Settings {
	s.Speed = min(max(s.Speed, 0.5), 8)
	s.Volume = min(max(s.Volume, 0), 1)
	s.Music = min(max(s.Music, 0), 1)
	if s.Scale != 0 {
		s.Scale = min(max(s.Scale, MinScale), MaxScale)
	}
	return s
}

// unknownKey reports the first key of a valid JSON file that is not a setting.
func unknownKey(data []byte) error {
	var known []string
	for field := range reflect.TypeFor[Settings]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		known = append(known, name)
	}
	var given map[string]json.RawMessage
	text, _ := textfile.Decode(data) // it has been read once already
	_ = json.Unmarshal(text, &given)
	for _, key := range slices.Sorted(stdmaps.Keys(given)) {
		if !slices.Contains(known, strings.ToLower(key)) {
			before, _, _ := bytes.Cut(text, []byte(`"`+key+`"`))
			return maps.Problem{Line: 1 + bytes.Count(before, []byte("\n")), Cause: fmt.Sprintf("unknown key %.40q%s", key, maps.Suggest(key, known))}
		}
	}
	return nil
}

// SaveSettings writes the settings. A file that could not all be read is first set
// aside, so that it can still be mended. One from a later release is left alone.
func (f Folder) SaveSettings(s Settings) error {
	_, unread := f.Settings()
	if jsonfile.IsNewer(unread) {
		return unread
	}
	if unread != nil && disk.Exists(f.SettingsFile()) {
		if err := disk.Rename(f.SettingsFile(), unusedPath(string(f), "settings-unread", extension)); err != nil {
			return fileError(f.SettingsFile(), err)
		}
	}
	s.Format = settingsFormat
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	return Replace(f.SettingsFile(), append(data, '\n'))
}
