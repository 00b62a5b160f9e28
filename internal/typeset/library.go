package typeset

import (
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/adrg/xdg"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"

	"deadair/internal/fault"
)

// library is the user's fonts, and the lines that have been shaped with them.
type library struct {
	index *lazy[[]*entry]
	lines lineCache
}

// entry is a font that has been found. It is read when it is first needed.
type entry struct {
	fontscan.Footprint
	rank int
	// faces has one for each [Font], as a variable font has many weights. Each is nil if the file is damaged.
	faces [Italic + 1]*lazy[*typeface]
}

var current atomic.Pointer[library]

func init() { UseFolders() }

// UseSystemFonts lets text use the fonts that are installed. Until it is called there are only the Go fonts.
func UseSystemFonts() {
	use(func() (found []fontscan.Footprint) {
		quiet := log.New(io.Discard, "", 0)
		_ = fault.Catch(func() { found, _ = fontscan.SystemFonts(quiet, filepath.Join(xdg.CacheHome, "deadair")) })
		if len(found) > 0 {
			return found
		}
		// fontscan gives up altogether at one bad file, or if it cannot write its cache.
		folders, _ := fontscan.DefaultFontDirectories(quiet)
		return scan(folders)
	})
}

// UseFolders lets text use the fonts in some folders, and no others.
func UseFolders(folders ...string) { use(func() []fontscan.Footprint { return scan(folders) }) }

func use(find func() []fontscan.Footprint) {
	current.Store(&library{index: newLazy(func() (index []*entry) {
		for _, f := range find() {
			// These claim every letter, and draw none.
			if !strings.Contains(f.Family, "lastresort") && !strings.Contains(f.Family, "notdef") {
				index = append(index, newEntry(f))
			}
		}
		return index
	})})
}

func newEntry(found fontscan.Footprint) *entry {
	e := &entry{Footprint: found, rank: rankOf(found)}
	parsed := newLazy(func() (parsed *font.Font) {
		withFile(found.Location.File, func(fonts []*opentype.Loader) { parsed, _ = font.NewFont(fonts[found.Location.Index]) })
		return parsed
	})
	for f := range Italic + 1 {
		e.faces[f] = newLazy(func() (face *typeface) {
			if parsed, _ := parsed.get(true); parsed != nil {
				_ = fault.Catch(func() { face = newTypeface(parsed, f.weight()) })
			}
			return face
		})
	}
	return e
}

// withFile hands the fonts of a file to read. A file that is unreadable or damaged is passed over.
func withFile(path string, read func([]*opentype.Loader)) {
	file, err := os.Open(path)
	if err != nil {
		return
	}
	defer func() { _ = file.Close() }()
	_ = fault.Catch(func() {
		if fonts, err := opentype.NewLoaders(file); err == nil {
			read(fonts)
		}
	})
}

// scan lists the fonts in some folders, with no cache.
func scan(folders []string) (found []fontscan.Footprint) {
	for _, folder := range folders {
		_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error {
			withFile(path, func(fonts []*opentype.Loader) {
				for i, loader := range fonts {
					found = append(found, footprintOf(loader, fontscan.Location{File: path, Index: uint16(i)}))
				}
			})
			return nil
		})
	}
	return found
}

// footprintOf has no letters if the font's list of them is damaged.
func footprintOf(loader *opentype.Loader, at fontscan.Location) fontscan.Footprint {
	about, _ := font.Describe(loader, nil)
	f := fontscan.Footprint{Location: at, Family: font.NormalizeFamily(about.Family), Aspect: about.Aspect}
	raw, _ := loader.RawTable(opentype.MustNewTag("cmap"))
	table, _, _ := tables.ParseCmap(raw)
	cmap, _, err := font.ProcessCmap(table, tables.FPNone)
	if err != nil {
		return f
	}
	const most = 1 << 18 // a damaged range could be endless
	for n, letters := 0, cmap.Iter(); n < most && letters.Next(); n++ {
		letter, _ := letters.Char()
		f.Runes.Add(letter)
	}
	return f
}
