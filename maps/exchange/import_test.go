package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"deadair/internal/textfile"
	"deadair/maps"
	"deadair/maps/exchange/internal/markup"
	"deadair/physics"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	check(t, err)
	return string(data)
}

// imported reads text as if it lay among the fixtures.
func imported(t *testing.T, text string, o Options) *Imported {
	t.Helper()
	decoded, err := textfile.Decode([]byte(text))
	check(t, err)
	got, err := convert(decoded, &folder{path: "testdata"}, o)
	check(t, err)
	return got
}

// listed gives each piece a line, such as "wall stone 1,1 9,1".
func listed(e *maps.Episode) []string {
	return mapped(e.Terrain, func(t maps.Terrain) string { return fmt.Sprint(t.Kind, " ", t.Style, " ", spelt(t.Points)) })
}

func spelt(points []physics.Point) string {
	return strings.Join(mapped(points, func(p physics.Point) string { return fmt.Sprintf("%g,%g", p.X.Inches(), p.Y.Inches()) }), " ")
}

func want(t *testing.T, got []string, lines ...string) {
	t.Helper()
	if diff := cmp.Diff(lines, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func wantNote(t *testing.T, got *Imported, part string) {
	t.Helper()
	if !strings.Contains(strings.Join(got.Notes, "\n"), part) {
		t.Errorf("no note says %q: %q", part, got.Notes)
	}
}

func TestFilesAsEditorsSaveThemReadAsCleanOnes(t *testing.T) {
	for _, name := range []string{"cropped.dd2vtt", "farm.tmx", "farm.tmj"} {
		clean := fixture(t, name)
		wide := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
			text, err := unicode.UTF16(order, mark).NewEncoder().String(strings.Replace(clean, "UTF-8", "UTF-16", 1))
			check(t, err)
			return text
		}
		for form, text := range map[string]string{
			"a BOM": "\ufeff" + clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "a blank line": "\n" + clean,
			"UTF-16": wide(unicode.LittleEndian, unicode.UseBOM), "big-endian UTF-16": wide(unicode.BigEndian, unicode.UseBOM),
		} {
			if diff := cmp.Diff(imported(t, clean, Options{}), imported(t, text, Options{})); diff != "" {
				t.Errorf("%s with %s:\n%s", name, form, diff)
			}
		}
	}
}

func TestABadFileGetsItsPlaceAndCause(t *testing.T) {
	vtt, tmx, tmj := fixture(t, "cropped.dd2vtt"), fixture(t, "farm.tmx"), fixture(t, "farm.tmj")
	swap := func(text, old, with string) string { return strings.Replace(text, old, with, 1) }
	for _, c := range []struct{ text, says string }{
		{"", ": the file is empty"},
		{"format = 1", ":1: this is neither"},
		{`{"kind": "deadair-save", "format": 1}`, ": this is neither"},
		{`<svg width="3cm"/>`, ": this is neither"},
		{"PK\x03\x04\x00\xff\xfe", ":1: this line is not UTF-8"},
		{fixture(t, "templates/signs.tsx"), ": this is a Tiled tileset"},
		{vtt[:200], ":5: the JSON is damaged or cut short"},
		{swap(vtt, `"x": 9,`, `"x": "9",`), ":7: line_of_sight.x must be a number, not text (column 14)"},
		{swap(vtt, `"x": 9,`, `"x": 1e999,`), ":7: line_of_sight.x must be a number, not 1e999"},
		{swap(vtt, `"x": 9,`, `"x": null,`), ": line_of_sight[2][0] needs the numbers x and y"},
		{swap(vtt, `"x": 9,`, `"x": 1e300,`), ": line_of_sight[2][0] is (1e+300, 4.54), which is too far out"},
		{swap(vtt, `{"x": 6, "y": 7}, {`, `{`), ": portals[0].bounds needs 2 points, and has 1"},
		{swap(vtt, `"resolution"`, `"resolutoin"`), `: the key "resolution" is missing`},
		{swap(vtt, `"x": 12, "y": 8}`, `"x": -12, "y": 8}`), ": resolution.map_size must be above 0"},
		{swap(vtt, `"x": 12, "y": 8}`, `"x": 1e6, "y": 1e6}`), ": the map is 1e+06 by 1e+06 squares"},
		{swap(vtt, `0.3`, `7`), ": the file has Universal VTT format 7"},
		{swap(vtt, `"image": ""`, `"image": "!?"`), ": image: the picture is damaged"},
		{swap(vtt, `"image": ""`, `"image": "AAAA"`), ": image: the picture is not a PNG"},
		{`{"image": "iVBORw0KGgoAAAANSUhEUgAA6mAAAOpgCAIAAAAPsOIV", "resolution": unread`, ": image: the picture is too large: it is 60000 by 60000"},
		{tmx[:400], ":8: the XML is damaged or cut short"},
		{swap(tmx, `x="130"`, `x="NaN"`), `:21: x of <object> must be a number, not "NaN"`},
		{swap(tmx, `60,40`, `60;40`), `:13: each point of <polygon> must be two numbers like 16,-32, not "60;40"`},
		{swap(tmx, `width="40" height="4"`, `width="-40" height="4"`), `:17: object 3 of layer "Walls": its width and height cannot be negative`},
		{swap(tmx, `orthogonal`, `isometric`), `:2: the map's orientation is "isometric"`},
		{swap(tmx, `tilewidth="10"`, ``), `:2: tilewidth and tileheight must be`},
		{swap(tmx, "Café", "Caf\xe9"), ":24: this line is not UTF-8"},
		{swap(tmj, `"rotation": 90`, `"rotation": "90"`), ":9: layers.layers.objects.rotation must be a number, not text"},
		{swap(tmj, `{"x": 60, "y": 0}`, `{"x": 60}`), `: object 1 of layer "Walls": polygon[1] needs the numbers x and y`},
	} {
		path := filepath.Join(t.TempDir(), "map")
		check(t, os.WriteFile(path, []byte(c.text), 0o600))
		if _, err := Import(path, Options{}); err == nil || !strings.HasPrefix(err.Error(), path+c.says) {
			t.Errorf("got %v, want %q", err, c.says)
		}
	}
}

func TestAFilePastTheLimitIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.uvtt")
	check(t, os.WriteFile(path, nil, 0o600))
	check(t, os.Truncate(path, MaxFileSize+1))
	if _, err := Import(path, Options{}); err == nil || !strings.Contains(err.Error(), "limit of 100 MB") {
		t.Error(err)
	}
}

func TestTheTitleComesFromTheFilesName(t *testing.T) {
	if got := titleOf("maps/été_at the-mill\x1b.dd2vtt"); got != "Été at the mill" {
		t.Errorf("got %q", got)
	}
}

// fuzz holds a reader to this: whatever it accepts can be built, exported and imported again.
func fuzz(f *testing.F, seeds ...string) {
	for _, name := range seeds {
		f.Add([]byte(fixture(f, name)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		got, err := convert(bytes.Clone(data), &folder{path: "testdata"}, Options{})
		if err != nil {
			if strings.Contains(err.Error(), "cannot be made a table") && !strings.Contains(err.Error(), "limit") {
				t.Fatal("repair left a fault:", err)
			}
			return
		}
		exported, err := UVTT(got.Episode, nil)
		check(t, err)
		imported(t, string(exported), Options{})
	})
}

func FuzzUniversalVTT(f *testing.F) {
	fuzz(f, "cropped.dd2vtt", "uvtt/door-through-a-two-faced-wall.dd2vtt", "uvtt/objects-out-and-back.uvtt", "uvtt/objects-room-outline.uvtt", "uvtt/one-square-corridor.dd2vtt", "uvtt/picture-named-by-path.uvtt")
}

func TestACrowdedFileIsRefusedBeforeItIsParsed(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("{", markup.MostParts+1),
		strings.Repeat("<object/>", markup.MostParts+1),
		`<map><objectgroup><object><polygon points="` + strings.Repeat("1,2 ", markup.MostParts+1) + `"/></object></objectgroup></map>`,
	} {
		if _, err := convert([]byte(text), &folder{}, Options{}); !errors.Is(err, markup.ErrCrowded) {
			t.Errorf("%.30s gave %v", text, err)
		}
	}
}

func TestAPictureIsNotImported(t *testing.T) {
	path := filepath.Join(t.TempDir(), "map.png")
	check(t, os.WriteFile(path, encodedPNG(t, 4, 4), 0o600))
	if _, err := Import(path, Options{}); err == nil || !strings.HasPrefix(err.Error(), path+": this is a picture") {
		t.Errorf("got %v", err)
	}
}
