package maps

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"deadair/internal/slowtest"
	"deadair/maps/internal/form"
	"deadair/physics"
)

func problemsIn(t testing.TB, text string) Problems {
	t.Helper()
	_, err := Parse("test.toml", []byte(text))
	problems, ok := errors.AsType[Problems](err)
	if !ok {
		t.Fatalf("the error is %v, want Problems", err)
	}
	return problems
}

// Each slip gives exactly one problem, on the line of the slip.
func TestOneSlipOneProblem(t *testing.T) {
	const square = "[[12, 10], [18, 10], [18, 14], [12, 14]]"
	for _, c := range []struct{ old, slip, cause string }{
		{"format = 1", "format = 9\nweather = 3", "has format 9, and this release reads up to format 2"},
		{"format = 1", "# nothing", `the file needs the key "format"`},
		{"format = 1", "```toml", "remove the ``` lines"},
		{"width = 36", "widht = 36", `unknown key "widht" in [table] (did you mean "width"?)`},
		{"[[item]]", "[[items]]", `(did you mean "item"?)`},
		{"[[item]]", "[item]", "each is headed [[item]]"},
		{"[end]", "[[end]]", "headed [end]"},
		{"count = 3", "colour = 3", `unknown key "colour" in [[side.model]]`},
		{`"building"`, `"biulding"`, `(did you mean "building"?)`},
		{`"building"`, `"spaceship"`, "choose from wall, "},
		{`"shed"`, `"shde"`, `"shde" is not a style of building (did you mean "shed"?)`},
		{`"dirt"`, `"dirty"`, `(did you mean "dirt"?)`},
		{`needs = "fuel"`, `needs = "feul"`, `no [[item]] has the id "feul" (did you mean "fuel"?)`},
		{`["pit", "fringe"]`, `["pit", "frindge"]`, `(did you mean "fringe"?)`},
		{`"hut", "gravestone"`, `"hut", "gravestones"`, `(did you mean "gravestone"?)`},
		{`in = "hut"`, `in = "fence"`, "nobody can stand in"},
		{`id = "fence"`, `id = "Hut"`, `already has the id "hut"`},
		{`id = "fence"`, `id = "north"`, "table edge"},
		{`id = "fence"`, `id = "../fence"`, "letters, digits and hyphens"},
		{"= 36", "= nan", "from 2 to 240, not nan"},
		{"= 36", "= -inf", "not -inf"},
		{"= 36", "= -36", "not -36"},
		{"= 36", "= 1e999", "not 1e999"},
		{"= 36", `= "36"`, `not the text "36"`},
		{"= 36", `= 36"`, "with no unit"},
		{"= 0.3", "= 0,3", "decimals with a point"},
		{"= 0.3", "= .3", "digit before the point"},
		{"= 0.3", "= 0", "from 0.01 to 12"},
		{`"dirt"`, "“dirt”", "straight quotes"},
		{`"dirt"`, "dirt", "words go in quotes"},
		{"Zoë", "Zo\xeb", "not UTF-8"},
		{"count = 3", "count = 2.5", "a whole number"},
		{"count = 3", "count = 2000", "limit of 2000 models"},
		{"night = true", `night = "yes"`, "true or false"},
		{"depth = 24.5", "Width = 24.5", "given twice; the first is on line 9"},
		{square, "[[12, 10], [18, 14], [18, 10], [12, 14]]", "crosses itself"},
		{square, "[[12, 10], [18, 10], [15, 10]]", "doubles back"},
		{square, "[[12, 10], [18, 10], [12, 10]]", "at least 3 different points"},
		{square, "[[12, 10], [18, 10], [18, 14, 1]]", "a point like [10, 20.5], not a list of 3"},
		{square, "[[12, 10], [18, nan], [18, 14]]", "not nan"},
		{square, "[[42, 10], [48, 10], [48, 14]]", "wholly off the 36 by 24.5 table"},
		{square, "[[12, 10], [180, 10], [18, 14]]", "[180, 10] is more than"},
		{"[15.3, 10]", "[14, 10]", "at least 2 different points"},
		{"[20, 4]", "[20, 40]", "[20, 40] is off the"},
		{"height = 2", "locked = true", "only a door or a window"},
		{"[5, 5, 10, 10, 15, 15]", "[5, 10, 15]", "6 faces, and has 3"},
		{"min_models = 1", "min_models = 9", "more than max_models"},
	} {
		t.Run(c.slip, func(t *testing.T) {
			before, after, _ := strings.Cut(sample(t), c.old)
			got := problemsIn(t, before+c.slip+after)
			place := fmt.Sprintf("test.toml:%d: ", strings.Count(before, "\n")+1)
			if len(got) != 1 || !strings.HasPrefix(got.Error(), place) || !strings.Contains(got.Error(), c.cause) {
				t.Errorf("got\n%v\nwant %s...%s", got, place, c.cause)
			}
		})
	}
}

func TestEveryProblemIsReportedInOrder(t *testing.T) {
	got := problemsIn(t, `format = 1
[[terrain]]
kind = "rock"
style = "pebble"
points = [
  [1, 1],
  [2, true],
  [2, 2],
]
[[zone]]
id = "z"
[table]
width = 48
`)
	var lines []int
	for _, p := range got {
		lines = append(lines, p.Line)
	}
	if want := []int{4, 7, 10, 12}; !slices.Equal(lines, want) {
		t.Errorf("got\n%v\nwant problems on lines %v", got, want)
	}
}

func TestAnEmptyFileIsCalledEmpty(t *testing.T) {
	if got := problemsIn(t, "\ufeff# soon\n").Error(); got != "test.toml:1: the file is empty" {
		t.Error(got)
	}
}

// The limits must agree: a file at all of them at once is still read.
func TestTheMostPiecesAndPointsFitInAFile(t *testing.T) {
	slowtest.Skip(t)
	e := &Episode{Table: Table{Width: MaxTable, Depth: MaxTable}}
	for i := range MaxPieces {
		wall := NewTerrain(physics.Wall, "stone")
		for k := range MaxPoints / MaxPieces {
			wall.Points = append(wall.Points, at(100.001+float64(k), 100.001+float64(i%100)))
		}
		wall.ID, wall.Name, wall.Thickness, wall.Height = ID(fmt.Sprint("wall-", i)), "A wall", 333, 2
		e.Terrain = append(e.Terrain, wall)
	}
	if got := parse(t, encode(t, e)).Episode.Terrain; !reflect.DeepEqual(got, e.Terrain) {
		t.Error("the terrain was not read back equal")
	}
}

func rocks(n int) string {
	var b strings.Builder
	b.WriteString("format = 1\n[table]\nwidth = 240\ndepth = 240\n")
	for i := range n {
		x, y := i%100*2, i/100*2
		fmt.Fprintf(&b, "[[terrain]]\nkind = \"rock\"\nid = \"r%d\"\npoints = [[%d, %d], [%d, %[3]d], [%[4]d, %d], [%[2]d, %[5]d]]\n", i, x, y, x+1, y+1)
	}
	return b.String()
}

func pastLimits() map[string]string {
	return map[string]string{
		"the limit is 10000":            rocks(MaxPieces + 1),
		"larger than the limit":         strings.Repeat("#", MaxFileSize+1),
		"too many values":               "a = [" + strings.Repeat("1,", MaxFileSize/2-10) + "]",
		"nested far too deeply":         "a = " + strings.Repeat("[", 5000) + strings.Repeat("]", 5000),
		"far too many keys":             strings.Repeat("a.", 100_000) + "a = 1",
		"more problems than these":      bareTable + strings.Repeat("[[terrain]]\n", MaxPieces),
		"each section of a fortifiable": bareTable + "[[terrain]]\nkind = \"obstacle\"\nfortifiable = true\npoints = [" + strings.Repeat("[0, 0], [48, 48], ", 400) + "]",
	}
}

func TestLimits(t *testing.T) {
	for cause, text := range pastLimits() {
		if got := problemsIn(t, text); !strings.Contains(got.Error(), cause) || len(got) > form.MaxFaults+1 {
			t.Errorf("got %d problems, from %v; want %q", len(got), got[0], cause)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, n := range []int{500, 5000} {
		text := rocks(n)
		b.Run(fmt.Sprint(n, " pieces"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				parse(b, text).Episode.Layout()
			}
		})
	}
}

func BenchmarkRefuse(b *testing.B) {
	for cause, text := range pastLimits() {
		b.Run(cause, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_ = problemsIn(b, text)
			}
		})
	}
}

func TestSuggest(t *testing.T) {
	known := []string{"rifle", "pistol", "smg"}
	for word, want := range map[string]string{"rifel": ` (did you mean "rifle"?)`, "bazooka": "", "x": "", "": ""} {
		if got := Suggest(word, known); got != want {
			t.Errorf("Suggest(%q) = %q, want %q", word, got, want)
		}
	}
}
