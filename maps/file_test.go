package maps

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"github.com/pelletier/go-toml/v2"
	"pgregory.net/rapid"

	"deadair/physics"
)

const bareTable = "format = 1\n[table]\nwidth = 48\ndepth = 48\n"

func at(x, y float64) physics.Point { return physics.Point{X: physics.Inches(x), Y: physics.Inches(y)} }

func parse(t testing.TB, text string) *File {
	t.Helper()
	f, err := Parse("test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// sample uses every key, and is written just as Encode would write it.
func sample(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/format-1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func encode(t testing.TB, e *Episode) string {
	t.Helper()
	data, err := e.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEveryKeyIsReadAndWrittenBack(t *testing.T) {
	e := parse(t, sample(t)).Episode
	if diff := cmp.Diff(sample(t), encode(t, e)); diff != "" {
		t.Error(diff)
	}
	want := Member{
		Name: "Zoë", Profile: "cop", Count: 1, Weapons: []WeaponID{"shotgun"}, Improve: []WeaponID{"shotgun"},
		Effects: []EffectID{"dodge"}, Without: []EffectID{"luck"}, Raise: []StatID{"def", "def"}, Lower: []StatID{"int"},
	}
	if diff := cmp.Diff(want, e.Side("survivors").Models[0]); diff != "" {
		t.Error(diff)
	}
	if e.Table != (Table{Width: 36000, Depth: 24500, Ground: "dirt"}) || e.Terrain[4].Points[1] != (physics.Point{X: 34007, Y: 14000}) {
		t.Errorf("lengths were read as %+v and %v", e.Table, e.Terrain[4].Points)
	}
}

func TestDefaults(t *testing.T) {
	const line, polygon = "points = [[1, 1], [5, 1]]\n", "points = [[1, 1], [5, 1], [5, 5]]\n"
	for _, c := range []struct {
		keys      string
		style     Style
		thickness physics.Length
		height    physics.Storeys
	}{
		{line + `kind = "wall"`, "plank", 250, 1},
		{line + "kind = \"wall\"\nheight = 0", "plank", 250, 0},
		{line + `kind = "window"`, "glass", 250, 0},
		{polygon + `kind = "building"`, "cabin", 250, 1},
		{polygon + `kind = "wood"`, "oak", 0, 1},
		{polygon + `kind = "prop"`, "crate", 0, 0},
		{polygon + "style = \"tree\"\nkind = \"prop\"", "tree", 0, 1},
	} {
		e := parse(t, bareTable+"[[terrain]]\n"+c.keys).Episode
		for _, got := range []Terrain{e.Terrain[0], e.Layout().Pieces[0], parse(t, encode(t, e)).Episode.Terrain[0]} {
			if got.Style != c.style || got.Thickness != c.thickness || got.Height != c.height {
				t.Errorf("%s\ngave %+v", c.keys, got)
			}
		}
	}
	if e := parse(t, bareTable).Episode; !e.IsMap() || e.Table.Ground != "grass" || e.End.Turns != 0 {
		t.Errorf("a bare table gave %+v", e)
	}
	if e := parse(t, "rules = \"r\"\n"+bareTable+"[[side]]\nid = \"a\"").Episode; e.IsMap() || e.End.Turns != 30 {
		t.Errorf("a bare episode gave %+v", e)
	}
}

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := sample(t)
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	crlf := swap("\n", "\r\n")
	for name, text := range map[string]string{
		"byte order mark":        "\ufeff" + clean,
		"CRLF":                   crlf,
		"CR":                     swap("\n", "\r"),
		"UTF-16 from Notepad":    inUTF16(binary.LittleEndian, "\ufeff"+crlf),
		"UTF-16, big end":        inUTF16(binary.BigEndian, "\ufeff"+clean),
		"decimal points":         swap("format = 1", "format = 1.0", "= 36", "= 36.0", "count = 3", "count = 3.0"),
		"other numerals":         swap("= 36", "= 0x24", "= 200", "= 2_00", "24.5", "+2.45e1"),
		"case and spaces":        swap(`"building"`, `" Building "`, `"gas-can"`, `"Gas Can"`, `id = "hut"`, `id = "HUT"`),
		"other forms of letters": swap(`"zombietv"`, `"ｚｏｍｂｉｅｔｖ"`, `"gas-can"`, "\"gas\u00a0can\""),
		"case in keys":           swap("[table]", "[Table]", "width", "Width", "per_hit", "per-hit"),
		"a closed polygon":       swap("[12, 14]]", "[12, 14], [12, 10]]", "[1, 9]]", "[1, 9], [1, 1], [1, 1]]"),
		"repeated points":        swap("[9, 16]", "[9, 16], [9, 16]", "[18, 10]", "[18, 10], [18.0001, 10]"),
		"a word for a list":      swap(`["yard"]`, `"yard"`),
		"dotted keys":            swap("[table]\n", "", "width", "table.width", "depth", "table.depth", "ground", "table.ground"),
		"an inline table":        swap("[side.deploy]\nzones = [\"yard\"]\ntogether = 4", `deploy = { zones = ["yard"], together = 4 }`),
		"lists on many lines":    swap("], [", "], # next\n  ["),
		"no newline at the end":  strings.TrimSpace(clean),
	} {
		t.Run(name, func(t *testing.T) {
			if text == clean {
				t.Fatal("the variant is no different")
			}
			if diff := cmp.Diff(parse(t, clean).Episode, parse(t, text).Episode); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestALineMayEndWhereItBegan(t *testing.T) {
	e := parse(t, bareTable+"[[terrain]]\nkind = \"wall\"\npoints = [[1, 1], [5, 1], [5, 5], [1, 1]]").Episode
	if got := len(e.Terrain[0].Points); got != 4 {
		t.Errorf("the wall has %d points, want 4", got)
	}
}

func TestAnyTextAndLengthSurviveEncoding(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		coordinate := rapid.Int32Range(0, int32(MaxTable))
		e := &Episode{Title: rapid.StringN(0, maxName, -1).Draw(rt, "title"), Table: Table{Width: MaxTable, Depth: MaxTable, Ground: "grass"}}
		e.Items = []Item{{ID: "x", Style: "crate", At: physics.Point{
			X: physics.Length(coordinate.Draw(rt, "x")), Y: physics.Length(coordinate.Draw(rt, "y")),
		}}}
		text := encode(t, e)
		f, err := Parse("", []byte(text))
		if err != nil || !cmp.Equal(e, f.Episode) {
			rt.Fatalf("%s\nwas not read back: %v", text, err)
		}
		var plain struct{ Title string }
		if err := toml.Unmarshal([]byte(text), &plain); err != nil || plain.Title != e.Title {
			rt.Fatalf("a plain TOML decoder read %q: %v", plain.Title, err)
		}
	})
}

func TestLocate(t *testing.T) {
	lines := strings.Split(sample(t), "\n")
	f := parse(t, sample(t))
	for key, want := range map[string]string{
		"side[0].model[0].weapons":    `weapons = ["shotgun"]`,
		"side[0].model[0].raise[1]":   `raise = ["def", "def"]`,
		"side[0].model[1].profile":    `profile = "survivor"`,
		"side[1].deploy.apart":        "apart = 1.5",
		"side[1].post[0].nonesuch[3]": "[[side.post]]",
		"end.turns":                   "turns = 12",
		"nonesuch":                    "format = 1",
	} {
		p := f.Locate([]Problem{{Key: key}})[0]
		if p.File != "test.toml" || p.Line != slices.Index(lines, want)+1 {
			t.Errorf("%s is at %s:%d, want the line %s", key, p.File, p.Line, want)
		}
	}
}

func TestOpen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "café au lait.toml")
	if err := os.WriteFile(path, []byte(sample(t)), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, title := range map[string]string{path: `Café "Noir"`, "break-down": "Break Down", "Break Down": "Break Down"} {
		if f, err := Open(name); err != nil || f.Episode.Title != title {
			t.Errorf("Open(%q) did not give %q: %v", name, title, err)
		}
	}
	for name, cause := range map[string]string{"breakdown": `did you mean "break-down"?`, filepath.Dir(path): "cannot be read"} {
		if _, err := Open(name); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("Open(%q) gave %v, want %q", name, err, cause)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample(f))
	f.Add(bareTable + "terrain = [{kind = 'rock', points = [[1, 1], [2, 1], [2, 2]]}]\na.b = 1979-05-27")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := Parse("test.toml", []byte(text))
		if err != nil {
			if slices.ContainsFunc(problemsIn(t, text), func(p Problem) bool { return p.Line < 1 }) {
				t.Fatalf("a problem has no line: %v", err)
			}
			return
		}
		file.Episode.Layout()
		if diff := cmp.Diff(file.Episode, parse(t, encode(t, file.Episode)).Episode); diff != "" {
			t.Fatal(diff)
		}
	})
}
