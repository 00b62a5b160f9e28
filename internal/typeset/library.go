package typeset

import (
	"io"
	"log"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/adrg/xdg"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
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
		folders, _ := fontscan.DefaultFontDirectories(quiet)
		files := filesIn(folders)
		// fontscan keeps a cache, but gives up altogether at one bad file, or if it cannot write that.
		if !slices.ContainsFunc(files, overruns) {
			_ = fault.Catch(func() { found, _ = fontscan.SystemFonts(quiet, filepath.Join(xdg.CacheHome, "deadair")) })
		}
		if len(found) == 0 {
			return scan(files)
		}
		return found
	})
}

// UseFolders lets text use the fonts in some folders, and no others.
func UseFolders(folders ...string) {
	use(func() []fontscan.Footprint { return scan(filesIn(folders)) })
}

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
