package maps

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"deadair/maps/internal/form"
)

// SeasonFile is a season, and where each part of it was written.
type SeasonFile struct {
	Season *Season
	// Episodes run parallel to the season's chapters, once they are loaded. One that could not be read is nil.
	Episodes []*File
	source   File
}

// Locate is as [File.Locate].
func (f *SeasonFile) Locate(problems []Problem) Problems { return f.source.Locate(problems) }

// IsSeason reports whether a file's contents are meant as a season.
func IsSeason(data []byte) bool {
	if bytes.Contains(data, []byte("\n[table]\n")) { // most episodes can be told without parsing them
		return false
	}
	var f File
	f.parse(data, SeasonFormat)
	return f.holdsSeason()
}

func (f *File) holdsSeason() bool {
	return f.root != nil && f.root.Child("table") == nil && (f.root.Child("episode") != nil || f.root.Child("ending") != nil)
}

// ParseSeason reads the contents of a season's file and then its episodes, and checks the whole.
// Its error is a [Problems].
func ParseSeason(path string, data []byte, beside Source) (*SeasonFile, error) {
	f, err := readSeason(path, data, form.Read)
	if err != nil {
		return nil, err
	}
	if problems := f.Load(beside); len(problems) > 0 {
		return nil, problems
	}
	return f, nil
}

// ParseSeasonDraft reads a season that may be unfinished. It neither loads its episodes nor checks it.
func ParseSeasonDraft(path string, data []byte) (*SeasonFile, error) {
	return readSeason(path, data, form.ReadDraft)
}

func readSeason(path string, data []byte, read func(*form.Node, []form.Field) []form.Fault) (*SeasonFile, error) {
	f := &SeasonFile{Season: &Season{}, source: File{Name: path}}
	problems := f.source.parse(data, SeasonFormat)
	if root := f.source.root; root != nil && root.Child("table") != nil {
		problems = []Problem{{Key: "table", Cause: "the file has a [table], so it is an episode or a map, not a season"}}
	}
	if problems == nil {
		problems = problemsOf(read(f.source.root, f.Season.fields()))
	}
	if len(problems) > 0 {
		return nil, f.Locate(problems)
	}
	return f, nil
}

// Load reads the season's episodes, and lists what is wrong with it and then with them.
func (f *SeasonFile) Load(beside Source) Problems {
	var missing []Problem
	var faulty Problems
	f.Episodes = make([]*File, len(f.Season.Chapters))
	for i := range f.Season.Chapters {
		ch := &f.Season.Chapters[i]
		file, err := ch.open(filepath.Dir(f.source.Name), beside)
		problems, unsound := errors.AsType[Problems](err)
		switch {
		case unsound:
			faulty = append(faulty, problems...)
		case err != nil:
			missing = append(missing, Problem{Key: fmt.Sprintf("episode[%d].%s", i, ch.namedBy()), Cause: err.Error()})
		default:
			f.Episodes[i] = file
			ch.Episode = file.Episode
		}
	}
	return append(f.Locate(append(missing, f.Season.Check()...)), faulty...)
}

// namedBy is the key that says which episode the chapter is.
func (c *Chapter) namedBy() string {
	if c.File == "" {
		return "id"
	}
	return "file"
}

func (c *Chapter) open(dir string, beside Source) (*File, error) {
	if c.File == "" {
		if !slices.Contains(BuiltinIDs(), c.ID) {
			return nil, fmt.Errorf("there is no built-in episode %q%s; for one of your own, give its file", c.ID, Suggest(string(c.ID), form.Strings(BuiltinIDs())))
		}
		return Open(string(c.ID))
	}
	if !strings.EqualFold(filepath.Ext(c.File), ".toml") {
		return nil, fmt.Errorf("%q does not end in .toml, as an episode's file must", c.File)
	}
	data, err := beside(c.File, MaxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no episode %q in the season's folder", c.File)
	}
	if err != nil {
		return nil, fmt.Errorf("%q: %w", c.File, err)
	}
	return ParseIn(filepath.Join(dir, c.File), data, beside)
}

// OpenSeason reads the built-in season with the given id, or else the file at that path. Its error is a [Problems].
func OpenSeason(idOrPath string) (*SeasonFile, error) {
	if id := ID(form.Fold(idOrPath)); slices.Contains(BuiltinSeasonIDs(), id) {
		return openBuiltinSeason(id)
	}
	data, err := readFile(idOrPath)
	if err != nil {
		return nil, err
	}
	return ParseSeason(idOrPath, data, Folder(filepath.Dir(idOrPath)))
}

// Encode returns the season as a file, with the comments of the file that it was read from, if any.
// It writes drafts too. It is an error if [ParseSeasonDraft] could not read the result.
func (s *Season) Encode(original []byte) ([]byte, error) {
	data := form.Write(s.fields())
	if f, err := ParseSeasonDraft("", original); err == nil {
		data = revise(original, form.Write(f.Season.fields()), data)
	}
	if _, err := ParseSeasonDraft("", data); err != nil {
		return nil, fmt.Errorf("it could not be opened again: %w", err)
	}
	return data, nil
}
