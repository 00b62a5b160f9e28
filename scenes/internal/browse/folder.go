package browse

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/adrg/xdg"
)

// row is a listed file or folder.
type row struct {
	name string
	dir  bool
	// sortKey is the name as it is sorted: in lower case, with 9 before 10.
	sortKey string
}

var digits = regexp.MustCompile(`\d+`)

func newRow(name string, dir bool) row {
	return row{name, dir, digits.ReplaceAllStringFunc(strings.ToLower(name), func(n string) string { return fmt.Sprintf("%020s", n) })}
}

func wanted(name string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

// read lists the folders in a folder, and then the files that are wanted.
func read(dir string, extensions []string) ([]row, error) {
	entries, err := os.ReadDir(dir)
	var folders, files []row
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir() || !entry.Type().IsRegular() && isDir(filepath.Join(dir, name)):
			folders = append(folders, newRow(name, true))
		case wanted(name, extensions):
			files = append(files, newRow(name, false))
		}
	}
	for _, rows := range [][]row{folders, files} {
		slices.SortStableFunc(rows, func(a, b row) int { return cmp.Compare(a.sortKey, b.sortKey) })
	}
	return append(folders, files...), err
}

// sizeAndDate describes a file. It is called only for the visible rows.
func sizeAndDate(path string) (size, written string) {
	info, err := os.Stat(path)
	if err != nil {
		return "", ""
	}
	size = fmt.Sprintf("%d kB", (info.Size()+999)/1000)
	if info.Size() >= 1e6 {
		size = fmt.Sprintf("%.1f MB", float64(info.Size())/1e6)
	}
	return size, info.ModTime().Format("2 Jan 2006, 15:04")
}

// shortcut is a folder that is one click away.
type shortcut struct{ name, dir string }

func shortcuts(episodes string) []shortcut {
	working, _ := os.Getwd() // if this fails, that shortcut is left out
	usual := []shortcut{
		{"Home", xdg.Home}, {"Desktop", xdg.UserDirs.Desktop}, {"Documents", xdg.UserDirs.Documents},
		{"Downloads", xdg.UserDirs.Download}, {"Pictures", xdg.UserDirs.Pictures}, {"Working folder", working},
	}
	if runtime.GOOS == "windows" {
		for drive := 'C'; drive <= 'Z'; drive++ {
			usual = append(usual, shortcut{string(drive) + ":", string(drive) + `:\`})
		}
	} else {
		usual = append(usual, shortcut{"Computer", "/"})
	}
	found := []shortcut{{"My episodes", episodes}}
	for _, p := range usual {
		if isDir(p.dir) && !slices.ContainsFunc(found, func(q shortcut) bool { return q.dir == p.dir }) {
			found = append(found, p)
		}
	}
	return found
}
