package exchange

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// BenchmarkTiledTown imports 100 by 100 tiles in a hundred rooms, as the editor does
// at first and at each change of a layer's role. The second should take under 0.3 s.
func BenchmarkTiledTown(b *testing.B) {
	wall, room := strings.Repeat("#####.####", 10), strings.Repeat("#.........", 10)
	rooms := strings.Repeat(wall+" "+strings.Repeat(room+" ", 4)+strings.Repeat(".", 100)+" "+strings.Repeat(room+" ", 4), 10)
	text := `<map width="100" height="100" tilewidth="32" tileheight="32">
		<tileset firstgid="1" tilewidth="32" tileheight="32"><image source="set.png"/></tileset>` +
		tileLayer(`name="Ground"`, strings.Fields(strings.Repeat(strings.Repeat("D", 100)+" ", 100))...) +
		tileLayer(`name="Walls"`, strings.Fields(rooms)...) + `</map>`
	dir := b.TempDir()
	check(b, os.WriteFile(filepath.Join(dir, "set.png"), encodedPNG(b, 64, 32), 0o600))
	for name, cache := range map[string]*Cache{"first": nil, "again": new(Cache)} {
		run := func() {
			_, err := convert([]byte(text), &folder{path: dir}, Options{Cache: cache})
			check(b, err)
		}
		b.Run(name, func(b *testing.B) {
			run()
			for b.Loop() {
				run()
			}
		})
	}
}
