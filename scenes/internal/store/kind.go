package store

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"deadair/internal/jsonfile"
	"deadair/internal/textfile"
	"deadair/maps"
	"deadair/maps/bundle"
	"deadair/maps/exchange"
)

// Kind is what a file is meant to be.
type Kind int

// The kinds of file. Whatever is none of the others is read as an episode.
const (
	EpisodeFile Kind = iota
	SaveFile
	CastFile
	// SeasonFile is an author's season, and ZipFile one that is shared, or an episode.
	SeasonFile
	ZipFile
	// ImportFile is another program's map.
	ImportFile
	PictureFile
)

// Extensions lists the endings that files of a kind have, the usual one first.
func (k Kind) Extensions() []string {
	return [][]string{
		EpisodeFile: {".toml"},
		SaveFile:    {extension},
		CastFile:    {castExtension},
		SeasonFile:  {".toml"},
		ZipFile:     {bundle.Extension},
		ImportFile:  exchange.Extensions(),
		PictureFile: maps.PictureExtensions(),
	}[k]
}

// KindOf tells what a file is meant to be, by its name or else by its contents.
func KindOf(path string) Kind {
	data, _ := readEpisode(path) // opening it will say what is wrong
	return kindOf(path, data)
}

func kindOf(path string, data []byte) Kind {
	switch ending := strings.ToLower(filepath.Ext(path)); {
	case ending != extension && slices.Contains(ImportFile.Extensions(), ending):
		return ImportFile
	case bundle.Is(path):
		return ZipFile
	case maps.IsPictureName(path):
		return PictureFile
	case jsonfile.IsObject(data):
		data, _ = textfile.Decode(data) // opening it will say what is wrong
		// Saves and other programs' maps are both JSON. A damaged one is taken for a save.
		has := func(word string) bool { return bytes.Contains(data, []byte(`"`+word+`"`)) }
		if !has("deadair-save") && (has("layers") || has("resolution")) {
			return ImportFile
		}
		return SaveFile
	case maps.IsCast(data):
		return CastFile
	case maps.IsSeason(data):
		return SeasonFile
	}
	return EpisodeFile
}
