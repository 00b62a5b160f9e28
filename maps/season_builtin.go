package maps

import "embed"

//go:embed seasons
var embeddedSeasons embed.FS

// BuiltinSeasonIDs names the files in seasons/.
func BuiltinSeasonIDs() []ID {
	return []ID{"please-stand-by", "slim-pickings", "carriage-paid"}
}

// SeasonEntry is a season that is part of the program. Its episodes are built in too.
type SeasonEntry struct {
	ID     ID
	Season *Season
}

// BuiltinSeasons returns fresh copies of the built-in seasons, with their episodes.
func BuiltinSeasons() []SeasonEntry {
	var entries []SeasonEntry
	for _, id := range BuiltinSeasonIDs() {
		f, err := openBuiltinSeason(id)
		if err != nil {
			panic(err) // it is part of the program, and so cannot fail
		}
		entries = append(entries, SeasonEntry{id, f.Season})
	}
	return entries
}

func openBuiltinSeason(id ID) (*SeasonFile, error) {
	read := func(name string, _ int64) ([]byte, error) { return embeddedSeasons.ReadFile("seasons/" + name) }
	data, err := read(string(id)+".toml", MaxFileSize)
	if err != nil {
		return nil, err
	}
	return ParseSeason(string(id), data, read)
}
