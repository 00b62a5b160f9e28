package exchange

import (
	"fmt"
	"strings"
	"testing"
)

var layered = tmx("", blocks+`<imagelayer name="Sky"/>`+tileLayer(`name="Floor"`, "##")+tileLayer(`name="Stuff"`, "...", "ss.")+
	`<group name="Barn">`+tileLayer(`name="Walls"`, "......#D#")+tileLayer(`name="Floor"`, "....#")+tileLayer(`name="floor" visible="0"`, "...#")+`</group>
	<objectgroup name="Events"><object x="50" y="50" width="20" height="20"/></objectgroup>
	<objectgroup name="Rocks"><object x="10" y="50" width="20" height="20"/><object name="player" x="80" y="80" width="5" height="5"/></objectgroup>`)

func TestEachLayerIsListedWithAGuess(t *testing.T) {
	got := imported(t, layered, Options{Scale: 1})
	want(t, mapped(got.Layers, func(l Layer) string { return fmt.Sprint(l.Name, " ", l.Count, " ", l.Holds, " ", l.Guess) }),
		"Sky 0 picture picture", "Floor 2 tiles picture", "Stuff 2 tiles auto", "Barn/Walls 3 tiles wall",
		"Barn/Floor#1 1 tiles picture", "Barn/floor#2 1 tiles none", "Events 1 objects none", "Rocks 2 objects rock")
	guesses := map[string]Role{}
	for _, l := range got.Layers {
		guesses[l.Name] = l.Guess
	}
	want(t, listed(imported(t, layered, Options{Scale: 1, Layers: guesses}).Episode), listed(got.Episode)...)
}

func TestTheAuthorSaysWhatEachLayerIs(t *testing.T) {
	for _, c := range []struct {
		roles map[string]Role
		gives string
	}{
		{nil, "wall wall wall door rock"},
		{map[string]Role{"barn": LeftOut, "Stuff": PictureOnly}, "rock"},
		{map[string]Role{"Barn": LeftOut, "Barn/Walls": "Obstacle", "Stuff": LeftOut}, "obstacle obstacle door rock"},
		{map[string]Role{"Walls": Auto, "Stuff": "water"}, "door rock water"},
		{map[string]Role{"Floor": "rough", "Barn/Floor#2": "hill", "Walls": LeftOut}, "wall rock rough hill"},
		{map[string]Role{"Barn/Floor": "rough", "Walls": LeftOut}, "wall rock rough"},
		{map[string]Role{"Events": "water", "Rocks": "wood", "Barn": PictureOnly}, "wall water wood"},
	} {
		if got := kinds(imported(t, layered, Options{Scale: 1, Layers: c.roles})); got != c.gives {
			t.Errorf("%v gave %q, want %q", c.roles, got, c.gives)
		}
	}
}

func TestAnUnknownLayerOrRoleIsRefused(t *testing.T) {
	for says, roles := range map[string]map[string]Role{
		`no layer "Stuf" (did you mean "Stuff"?)`:                           {"Stuf": "wall"},
		`no layer "Cellar"; it has "Sky", "Floor"`:                          {"Cellar": "wall"},
		`"wal" is not something that a layer can be (did you mean "wall"?)`: {"Stuff": "wal"},
		`"Sky" is a picture`:                                                {"Sky": "wall"},
	} {
		if _, err := convert([]byte(layered), &folder{}, Options{Layers: roles}); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}
