package maps

import (
	"strings"
	"unicode"

	"deadair/internal/disk"
	"deadair/maps/internal/form"
)

// Source reads the files that lie beside an episode or a season, by their bare names.
// It refuses one of more than limit bytes, and its errors do not name the file.
type Source func(name string, limit int64) ([]byte, error)

// Folder is the source of the files in a folder. It follows no link out of it.
func Folder(dir string) Source {
	return func(name string, limit int64) ([]byte, error) { return disk.ReadIn(dir, name, limit) }
}

// bareName is the name of a file, with no folder.
func bareName(folder string) form.Type[string] {
	text := form.Text(maxName)
	stray := func(c rune) bool { return unicode.IsControl(c) || strings.ContainsRune(`/\:`, c) }
	bare := text
	bare.Read = func(r *form.Reader, n *form.Node) string {
		name := strings.TrimSpace(text.Read(r, n))
		if strings.ContainsFunc(name, stray) {
			r.Expect(n, "the bare name of a file in "+folder)
			return ""
		}
		return name
	}
	return bare
}
