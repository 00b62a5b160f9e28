package render

import (
	"slices"
	"strings"
	"testing"
	"time"

	"deadair/gamecore"
	"deadair/maps"
)

func said(text string) gamecore.Event {
	return gamecore.Event{Kind: gamecore.Said, Model: 1, Name: text}
}

func TestNoSpeedHurriesALine(t *testing.T) {
	long := strings.Repeat("Run. ", 40)
	events := slices.Concat(horde(1), []gamecore.Event{said("Go."), said(long)})
	for _, speed := range []float64{1, 8, 100} {
		a := NewAnimator([]gamecore.SideInfo{{}}, &maps.Layout{})
		shown := map[string]time.Duration{}
		for !a.CaughtUp(events) {
			a.PlayAt(speed, events, 50*ms)
			if a.Announcement != nil {
				shown[a.Announcement.Name] += 50 * ms
			}
		}
		if shown["Go."] < 1500*ms || shown[long] < 10*time.Second {
			t.Errorf("at speed %v, one word is up for %v and forty for %v", speed, shown["Go."], shown[long])
		}
	}
}

func TestASpeakerWhoHasLeftHasNoBalloon(t *testing.T) {
	line := said("Bye.")
	a := NewAnimator([]gamecore.SideInfo{{}}, &maps.Layout{})
	a.Rewind(horde(1))
	if a.Speaker(&line) == nil {
		t.Error("one on the table is no speaker")
	}
	a.Rewind(append(horde(1), gamecore.Event{Kind: gamecore.Posed, Model: 1, Posture: gamecore.Escaped}))
	if a.Speaker(&line) != nil {
		t.Error("one who has left has a balloon")
	}
}

func TestTheTableFollowsNightAndClearingBothWays(t *testing.T) {
	file, err := maps.Parse("wall.toml", []byte(`
format = 1
table = { width = 8, depth = 8 }
terrain = [{ kind = "wall", points = [[1, 4], [7, 4]] }]
`))
	if err != nil {
		t.Fatal(err)
	}
	layout := file.Episode.Layout()
	a := NewAnimator([]gamecore.SideInfo{{}}, layout)
	v := NewView(layout, func() {})
	c := NewCamera(layout.Table.Size())
	events := []gamecore.Event{{Kind: gamecore.PhaseBegan, Value: 1}, {Kind: gamecore.NightFell}, {Kind: gamecore.Cleared, Value: 1}}
	runTime(a, events)
	v.Update(&c, a, &Overlay{}, 0)
	bare := v.ground.scenery
	if a.darkness() != 1 || len(v.layout.Piece(1).Points) > 0 {
		t.Errorf("the darkness is %v, and the wall %v", a.darkness(), v.layout.Piece(1))
	}
	a.Rewind(events[:1])
	v.Update(&c, a, &Overlay{}, 0)
	if a.darkness() != 0 || v.layout != layout || v.ground.scenery == bare {
		t.Errorf("once rewound, the darkness is %v, and the wall %v", a.darkness(), v.layout.Piece(1))
	}
}
