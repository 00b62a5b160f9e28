package main

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"deadair/maps"
)

// cost runs the built command, and returns its processor time, its peak memory in MB and what it printed.
func cost(b *testing.B, binary string, args ...string) (took time.Duration, megabytes float64, out string) {
	// GNU time stands between, or the child would inherit this process's peak.
	meter := filepath.Join(b.TempDir(), "peak")
	command := exec.Command("time", append([]string{"-q", "-f", "%M", "-o", meter, binary}, args...)...)
	printed, _ := command.CombinedOutput()
	peak, _ := os.ReadFile(meter)
	kilobytes, err := strconv.ParseFloat(strings.TrimSpace(string(peak)), 64)
	if err != nil {
		b.Skip("this needs GNU time")
	}
	return command.ProcessState.UserTime() + command.ProcessState.SystemTime(), kilobytes / 1000, string(printed)
}

func buildCommand(b *testing.B) string {
	binary := filepath.Join(b.TempDir(), "deadair-cli")
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return binary
}

func scratchFile(b *testing.B, text string) string {
	path := filepath.Join(b.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

// strewn returns an episode on the largest table, with rocks, walls and woods spread evenly over it.
func strewn(pieces, zombies int) string {
	var text strings.Builder
	fmt.Fprintf(&text, `format = 1
rules = "zombietv"
table = {width = 240, depth = 240}
end = {turns = 5}
zone = [{id = "west", near = "west", within = 12}, {id = "east", near = "east", within = 24}]
score = [{side = "zombies", for = "eliminated", points = 1}, {side = "survivors", for = "lasted", points = 1, every = 1}]
side = [
  {id = "survivors", deploy.zones = "west", model = [{profile = "survivor"}]},
  {id = "zombies", deploy.zones = "east", model = [{profile = "zombie", count = %d}]},
]
`, zombies)
	across := int(math.Ceil(math.Sqrt(float64(pieces))))
	for i := range pieces {
		x, y := 1+float64(i%across)*238/float64(across), 1+float64(i/across)*238/float64(across)
		fmt.Fprintf(&text, "[[terrain]]\nkind = %q\npoints = [[%.2f, %.2f], [%.2f, %.2[3]f], [%.2[4]f, %.2[5]f]]\n", []string{"rock", "wall", "wood"}[i%3], x, y, x+0.8, y+0.8)
	}
	return text.String()
}

// BenchmarkTenTimesTheTerrain loads and checks an episode, and then one with ten times the pieces.
// The target is at most 15 times the time and the memory.
func BenchmarkTenTimesTheTerrain(b *testing.B) {
	binary := buildCommand(b)
	for _, pieces := range []int{100, 500, 1000} {
		b.Run(strconv.Itoa(pieces), func(b *testing.B) {
			var seconds, megabytes [2]float64
			for b.Loop() {
				for i, n := range []int{pieces, 10 * pieces} {
					took, peak, out := cost(b, binary, "check", scratchFile(b, strewn(n, 1000)))
					seconds[i], megabytes[i] = seconds[i]+took.Seconds(), peak
					if !strings.Contains(out, "a valid episode") {
						b.Fatal(out)
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(seconds[1]/float64(b.N), "s-larger")
			b.ReportMetric(seconds[1]/seconds[0], "x-time")
			b.ReportMetric(megabytes[1]/megabytes[0], "x-memory")
		})
	}
}

// vastPicture returns the start of a PNG that claims 100,000 pixels a side.
func vastPicture() string {
	header := binary.BigEndian.AppendUint64([]byte("IHDR"), 100_000<<32|100_000)
	header = append(header, 8, 0, 0, 0, 0)
	return "\x89PNG\r\n\x1a\n\x00\x00\x00\x0d" + string(binary.BigEndian.AppendUint32(header, crc32.ChecksumIEEE(header)))
}

// tiledXML returns a map of 48 by 48 tiles.
func tiledXML(body string) string {
	return `<map width="48" height="48" tilewidth="32" tileheight="32">` + body + `</map>`
}

func tiledJSON(layer string) string {
	return `{"type": "map", "width": 48, "height": 48, "tilewidth": 32, "tileheight": 32, "layers": [{"type": "tilelayer", ` + layer + `}]}`
}

// bomb returns a layer whose tiles unpack to 500 MB.
func bomb(attributes string) string {
	var data bytes.Buffer
	w, _ := zlib.NewWriterLevel(&data, zlib.BestSpeed)
	_, _ = w.Write(make([]byte, 500<<20))
	_ = w.Close()
	return `<layer ` + attributes + `><data encoding="base64" compression="zlib">` + base64.StdEncoding.EncodeToString(data.Bytes()) + `</data></layer>`
}

// BenchmarkRefusal measures the answer to a file that is past a limit.
// The targets are 1 s and 200 MB.
func BenchmarkRefusal(b *testing.B) {
	const squares = `{"resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 48, "y": 48}, "pixels_per_grid": 64}, `
	const point, object = `{"x": 1, "y": 2}, {"x": 3, "y": 1}, `, `<object x="1" y="2" width="9" height="9"/>`
	namesLimit := regexp.MustCompile("limit|to 240|its size calls for")
	// fill repeats a text to 96 MB.
	fill := func(text string) string { return strings.Repeat(text, 96<<20/len(text)) }
	tiles := func(encoding, data string) string {
		return tiledXML(`<layer><data encoding="` + encoding + `">` + data + `</data></layer>`)
	}
	binary := buildCommand(b)
	for _, c := range []struct {
		name, command string
		text          func() string
	}{
		{"table", "check", func() string { return strings.Replace(strewn(1, 1), "240", "241", 1) }},
		{"pieces", "check", func() string { return strewn(maps.MaxPieces+1, 1) }},
		{"pieces in 8 MB", "check", func() string { return strewn(50_000, 1) }},
		{"models", "check", func() string { return strewn(1, maps.MaxModels) }},
		{"episode size", "check", func() string { return strings.Repeat("#", 500<<20) }},
		{"save size", "check", func() string { return "{" + strings.Repeat(" ", 500<<20) }},
		{"import size", "import", func() string { return "{" + strings.Repeat(" ", 101<<20) }},
		{"VTT points", "import", func() string {
			return squares + `"line_of_sight": [[` + strings.Repeat(point, 2_500_000) + `{"x": 0, "y": 0}]]}`
		}},
		{"Tiled objects", "import", func() string { return tiledXML(`<objectgroup>` + fill(object) + `</objectgroup>`) }},
		{"Tiled objects, just", "import", func() string { return tiledXML(`<objectgroup>` + strings.Repeat(object, 149_000) + `</objectgroup>`) }},
		{"XML attributes of a tag", "import", func() string { return tiledXML(`<object` + fill(` a=""`) + `/>`) }},
		{"XML attributes", "import", func() string { return tiledXML(fill(`<object` + strings.Repeat(` a=""`, 1000) + `/>`)) }},
		{"XML points", "import", func() string { return tiledXML(fill(`<polygon points="` + strings.Repeat("1,2 ", 1<<19) + `"/>`)) }},
		{"XML values", "import", func() string { return tiledXML(fill(`<property value="` + strings.Repeat("x", 1<<20) + `"/>`)) }},
		{"XML text", "import", func() string {
			return tiledXML(`<properties><property>` + fill("x") + `</property></properties>` + strings.Repeat("<layer/>", 1001))
		}},
		{"XML tiles", "import", func() string { return tiles("", fill(`<tile gid="1"/>`)) }},
		{"CSV tiles", "import", func() string { return tiles("csv", fill("1,")) }},
		{"CSV tiles from Windows", "import", func() string { return tiles("csv", fill(strings.Repeat("1,", 48)+"\r\n")) }},
		{"base64 tiles", "import", func() string { return tiles("base64", fill("AAAA")) }},
		{"compressed tiles", "import", func() string { return tiledXML(bomb("")) }},
		{"compressed tiles, vast layer", "import", func() string { return tiledXML(bomb(`width="10000" height="12500"`)) }},
		{"compressed tiles, largest layer", "import", func() string { return tiledXML(bomb(`width="2800" height="2800"`)) }},
		{"JSON tiles", "import", func() string { return tiledJSON(`"data": [` + fill("1,") + `1]`) }},
		{"JSON base64", "import", func() string { return tiledJSON(`"data": "` + fill("AAAA") + `"`) }},
		{"JSON base64, just", "import", func() string { return tiledJSON(`"data": "` + strings.Repeat("A", 47<<20) + `"`) }},
		{"JSON values", "import", func() string { return tiledJSON(`"name": "` + fill("x") + `"`) }},
		{"tileset", "import", func() string {
			return tiledXML(`<tileset firstgid="1" source="tileset"/><objectgroup><object gid="1"/></objectgroup>`)
		}},
		{"picture", "import", func() string {
			return squares + `"image": "` + base64.StdEncoding.EncodeToString([]byte(vastPicture())) + `"}`
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			args := []string{c.command, scratchFile(b, c.text())}
			if c.name == "tileset" {
				if err := os.Rename(scratchFile(b, `<tileset>`+fill("x")+`</tileset>`), filepath.Join(filepath.Dir(args[1]), "tileset")); err != nil {
					b.Fatal(err)
				}
			}
			if c.command == "import" {
				args = append(args, "-o", filepath.Join(b.TempDir(), "map.toml"))
			}
			for b.Loop() {
				took, peak, out := cost(b, binary, args...)
				b.ReportMetric(took.Seconds(), "s-processor")
				b.ReportMetric(peak, "MB")
				if !namesLimit.MatchString(out) {
					b.Errorf("no limit is named in %.300q", out)
				}
			}
		})
	}
}
