package maps

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"deadair/internal/disk"
	"deadair/maps/internal/form"
)

//go:embed episodes/*.toml examples/*.toml
var embedded embed.FS

// BuiltinIDs names the files in episodes/: the book's in its order and then our own.
func BuiltinIDs() []ID {
	return []ID{
		"break-down", "the-dead-will-rise", "the-cabin-in-the-woods", "no-escape", "the-high-road", "still-waters", "mall-rats",
		"we-interrupt", "word-from-our-sponsor", "double-feature", "visiting-hours", "live-on-location",
		"technical-difficulties", "farm-report", "station-identification", "late-late-show", "last-boat",
		"scavenge", "dead-freight", "lights-for-harlow", "escape-from-innswich", "the-innswich-light",
		"until-daybreak", "the-millers-wake", "to-be-signed-for", "plague-pits", "the-pest-house",
	}
}

// Entry is an episode that is part of the program.
type Entry struct {
	ID      ID
	Episode *Episode
	source  []byte
}

// Source returns the text of its file.
func (e Entry) Source() []byte { return e.source }

// Builtin returns fresh copies of the built-in episodes, the book's first.
func Builtin() []Entry {
	var entries []Entry
	for _, id := range BuiltinIDs() {
		entries = append(entries, mustEmbed("episodes", id))
	}
	return entries
}

// mustEmbed reads an episode that is part of the program, and so cannot fail.
func mustEmbed(folder string, id ID) Entry {
	f, source, err := openEmbedded(folder, id)
	if err != nil {
		panic(err)
	}
	return Entry{id, f.Episode, source}
}

func openEmbedded(folder string, id ID) (f *File, source []byte, err error) {
	source, err = embedded.ReadFile(folder + "/" + string(id) + ".toml")
	if err == nil {
		f, err = Parse(string(id), source)
	}
	return f, source, err
}

// Open reads the built-in episode with the given id, or else the file at that
// path. Its error is a [Problems].
func Open(idOrPath string) (*File, error) {
	id := form.Fold(idOrPath)
	if slices.Contains(BuiltinIDs(), ID(id)) {
		f, _, err := openEmbedded("episodes", ID(id))
		return f, err
	}
	if !disk.Exists(idOrPath) {
		return nil, Problems{{File: idOrPath, Cause: "there is no such file or built-in episode" + Suggest(id, form.Strings(BuiltinIDs()))}}
	}
	data, err := readFile(idOrPath)
	if err != nil {
		return nil, err
	}
	return ParseFile(idOrPath, data)
}

// ParseFile is [Parse] for the contents of the file at path. It also loads the
// picture from the file's folder.
func ParseFile(path string, data []byte) (*File, error) {
	return ParseIn(path, data, Folder(filepath.Dir(path)))
}

// ParseIn is [ParseFile] for a file whose picture comes from any source.
func ParseIn(path string, data []byte, beside Source) (*File, error) {
	f, err := Parse(path, data)
	if err != nil {
		return nil, err
	}
	if p, ok := errors.AsType[Problem](f.Episode.loadPicture(beside)); ok {
		return nil, f.Locate([]Problem{p})
	}
	return f, nil
}

// readFile is [readStart], with a [Problems] for its error.
func readFile(path string) ([]byte, error) {
	data, err := readStart(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	if err != nil {
		return nil, Problems{{File: path, Cause: fmt.Sprintf("the file cannot be read: %v", err)}}
	}
	return data, nil
}

// readStart reads no more of a file than shows that it is over the limit.
func readStart(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	return data, errors.Join(err, file.Close())
}
