package typeset

import (
	"encoding/binary"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"

	"deadair/internal/fault"
)

func filesIn(folders []string) (files []string) {
	for _, folder := range folders {
		_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error {
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
				files = append(files, path)
			}
			return nil
		})
	}
	return files
}

// overruns reports whether a font file claims a table that is longer than itself. The library
// would allocate all that is claimed, which may be gigabytes.
func overruns(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	size, _ := file.Seek(0, io.SeekEnd)
	// read gives zeros for what is past the end.
	read := func(at uint32, n int) []byte {
		data := make([]byte, n)
		_, _ = file.ReadAt(data, int64(at))
		return data
	}
	const headerSize, recordSize, mostFonts = 12, 16, 2048
	starts := make([]byte, 4)
	if header := read(0, headerSize); string(header[:4]) == "ttcf" {
		starts = read(headerSize, 4*int(min(binary.BigEndian.Uint32(header[8:]), mostFonts)))
	}
	for start := range slices.Chunk(starts, 4) {
		at := binary.BigEndian.Uint32(start)
		header := read(at, headerSize)
		if !slices.Contains([]string{"\x00\x01\x00\x00", "OTTO", "true"}, string(header[:4])) {
			continue
		}
		for record := range slices.Chunk(read(at+headerSize, recordSize*int(binary.BigEndian.Uint16(header[4:]))), recordSize) {
			if int64(binary.BigEndian.Uint32(record[12:])) > size {
				return true
			}
		}
	}
	return false
}

// withFile hands the fonts of a file to read. A file that is unreadable or damaged is passed over.
func withFile(path string, read func([]*opentype.Loader)) {
	file, err := os.Open(path)
	if err != nil {
		return
	}
	defer func() { _ = file.Close() }()
	_ = fault.Catch(func() {
		if fonts, err := opentype.NewLoaders(file); err == nil && !overruns(path) {
			read(fonts)
		}
	})
}

// scan lists the fonts in some files, with no cache.
func scan(files []string) (found []fontscan.Footprint) {
	for _, path := range files {
		withFile(path, func(fonts []*opentype.Loader) {
			for i, loader := range fonts {
				found = append(found, footprintOf(loader, fontscan.Location{File: path, Index: uint16(i)}))
			}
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
