package maps

import (
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const nightShift = `format = 1
title = "Night Shift"
rules = "zombietv"
side = "survivors"

[[model]]
name = "Zoë"
profile = "cop"
weapons = ["rifle"]

[[model]]
profile = "survivor"
count = 2
`

func TestCastsReadBackEqual(t *testing.T) {
	casts := []Cast{{Rules: "zombietv", Side: "zombies"}, {
		Title: "../\"Ωμέγα\"\n\\", Rules: "zombietv", Side: "survivors",
		Models: []Member{{Name: " Жанна # ]] ", Profile: "cop", Count: 3, Without: []EffectID{"luck"}, Lower: []StatID{"int"}}},
	}}
	for _, entry := range Builtin() {
		for _, side := range entry.Episode.Sides {
			for i := range side.Models {
				side.Models[i].ID = "" // an id belongs to the episode
			}
			casts = append(casts, Cast{entry.Episode.Title, entry.Episode.Rules, side.ID, side.Models})
		}
	}
	for _, want := range casts {
		data, err := want.Encode(nil)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := ParseCast("cast.toml", data); err != nil || !reflect.DeepEqual(got.Cast, want) || !IsCast(data) {
			t.Errorf("%s\nwas read as %+v, %v", data, got, err)
		}
	}
}

func TestACastThatCouldNotBeReadAgainIsNotWritten(t *testing.T) {
	c := Cast{Title: strings.Repeat("x", MaxName+1), Rules: "zombietv", Side: "zombies"}
	if _, err := c.Encode(nil); err == nil || !strings.Contains(err.Error(), "title is longer") {
		t.Errorf("got %v", err)
	}
}

func TestACastSurvivesAWindowsEditor(t *testing.T) {
	got, err := ParseCast("", []byte("\ufeff"+strings.ReplaceAll(nightShift, "\n", "\r\n")))
	if err != nil || got.Cast.Models[0].Name != "Zoë" || got.Cast.Models[1].Count != 2 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSlipsInACastAreFoundAtTheirLines(t *testing.T) {
	for _, c := range []struct{ old, slip, want string }{
		{"weapons", "wepons", `c.toml:9: unknown key "wepons" in [[model]] (did you mean "weapons"?)`},
		{"side", "sied", `c.toml:4: unknown key "sied" in the file (did you mean "side"?)`},
		{"count = 2", "count = 0", `c.toml:13: count must be a whole number from 1 to 2000, not 0`},
		{"format = 1", "format = 2\nnew = true", `c.toml:1: the file has format 2, and this release reads up to format 1`},
	} {
		data := []byte(strings.Replace(nightShift, c.old, c.slip, 1))
		if _, err := ParseCast("c.toml", data); err == nil || err.Error() != c.want || !IsCast(data) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestAnEpisodeIsNotACast(t *testing.T) {
	data, err := Builtin()[0].Episode.Encode()
	if err != nil {
		t.Fatal(err)
	}
	if IsCast(data) || IsCast([]byte(strings.Replace(string(data), "[table]", "[tabel]", 1))) {
		t.Error("it was taken for one")
	}
	if _, err := ParseCast("e.toml", data); err == nil || !strings.HasSuffix(err.Error(), "not a cast") {
		t.Errorf("got %v", err)
	}
}

func TestACustomCastReplacesTheReadyOneOnACopy(t *testing.T) {
	e := Builtin()[0].Episode
	tanks := []Member{{Profile: "tank", Count: 2}}
	got := e.WithCasts(Cast{Side: "zombies", Models: tanks}).Side("zombies")
	if !reflect.DeepEqual(got.Models, tanks) || got.Fill != "" || !reflect.DeepEqual(e, Builtin()[0].Episode) {
		t.Errorf("the copy has %+v, and the original %+v", got, e.Side("zombies"))
	}
}

func FuzzCast(f *testing.F) {
	f.Add("format = 1\ntitle = 'Us'\nrules = 'zombietv'\nside = 'survivors'\n[[model]]\nprofile = 'cop'\ncount = 2.0\nweapons = ['Pistol']\nraise = 'move'\n")
	f.Fuzz(func(t *testing.T, text string) {
		IsCast([]byte(text))
		file, err := ParseCast("test.toml", []byte(text))
		if err != nil {
			return
		}
		data, err := file.Cast.Encode(nil)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := ParseCast("", data); err != nil || !cmp.Equal(again.Cast, file.Cast) {
			t.Fatalf("it was not read back: %v", err)
		}
	})
}
