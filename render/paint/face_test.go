package paint

import (
	"bytes"
	"testing"

	"deadair/gamecore"
)

func townsperson(name string) gamecore.Model {
	return gamecore.Model{ID: 1, Name: name, Figure: "survivor", Hits: 3, MaxHits: 3, Posture: gamecore.Standing}
}

func TestEveryFigureAndEveryNameHasAFaceOfItsOwn(t *testing.T) {
	g := gallery{}
	for _, l := range everyone() {
		g[string(l.Figure)] = l.Face(&gamecore.Model{}).Paint(32)
	}
	for _, name := range []string{"Otis", "Rosalind", "Wendell", "Ruth", "Scout"} {
		m := townsperson(name)
		g[name] = FaceOf(&m, false).Paint(32)
	}
	g.allDiffer(t, 30)
}

func TestANameKeepsItsFaceFromGameToGame(t *testing.T) {
	first, second := townsperson("Otis"), townsperson("Otis")
	second.ID = 9
	if !bytes.Equal(FaceOf(&first, false).Paint(32).Pix, FaceOf(&second, false).Paint(32).Pix) {
		t.Error("Otis has two faces")
	}
}

func TestAFaceShowsWoundsAndThenUndeath(t *testing.T) {
	g, m := gallery{}, townsperson("Rosalind")
	for hits, state := range []string{"mauled", "hurt", "unhurt"} {
		m.Hits = hits + 1
		g[state] = FaceOf(&m, false).Paint(64)
	}
	zombie := gamecore.Model{ID: 7, Figure: "zombie", Posture: gamecore.Standing}
	g["a stranger"] = FaceOf(&zombie, true).Paint(64)
	g["risen"] = LookOf(&zombie, true).RisenFrom(&m).Face(&zombie).Paint(64)
	m.Posture = gamecore.Body
	g["slain"] = FaceOf(&m, false).Paint(64)
	g.allDiffer(t, 40)
}

func TestReducedGoreLeavesNoBloodOnAFace(t *testing.T) {
	m := townsperson("")
	m.Figure, m.Hits = "grunt", 1 // who wears nothing red
	blood := func(undead, bloodless bool) (pixels int) {
		l := LookOf(&m, undead)
		l.Bloodless = bloodless
		img := l.Face(&m).Paint(96)
		for y := 24; y < 80; y++ {
			for x := 30; x < 66; x++ {
				if c := img.RGBAAt(x, y); c.R > 80 && c.R/3 > c.G {
					pixels++
				}
			}
		}
		return pixels
	}
	for _, undead := range []bool{false, true} {
		if with, without := blood(undead, false), blood(undead, true); with == 0 || without > 0 {
			t.Errorf("undead %v: %d pixels of blood, and %d with gore reduced", undead, with, without)
		}
	}
}
