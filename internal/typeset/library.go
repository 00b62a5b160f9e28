package typeset

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"
	"sync"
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

func init() { Use(func() []fontscan.Footprint { return nil }) }

// UseSystemFonts lets text use the fonts that are installed. Until it is called there are only the Go fonts.
func UseSystemFonts() {
	Use(func() (found []fontscan.Footprint) {
		// If the search fails there are only the Go fonts, and a line says what it is missing.
		_ = fault.Catch(func() {
			found, _ = fontscan.SystemFonts(log.New(io.Discard, "", 0), filepath.Join(xdg.CacheHome, "deadair"))
		})
		return found
	})
}

// Use lets text use the fonts that find lists. It is called when a word first needs one.
func Use(find func() []fontscan.Footprint) {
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
	parse := sync.OnceValue(func() *font.Font { return readFont(found.Location) })
	for f := range Italic + 1 {
		e.faces[f] = newLazy(func() (face *typeface) {
			if parsed := parse(); parsed != nil {
				_ = fault.Catch(func() { face = newTypeface(parsed, f.weight()) })
			}
			return face
		})
	}
	return e
}

// readFont returns nil for a font that is unreadable or damaged.
func readFont(at fontscan.Location) (parsed *font.Font) {
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	_ = fault.Catch(func() {
		if fonts, err := opentype.NewLoaders(file); err == nil {
			parsed, _ = font.NewFont(fonts[at.Index])
		}
	})
	return parsed
}
