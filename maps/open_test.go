package maps

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"deadair/physics"
)

func TestEveryEmbeddedEpisodeIsListedAndSound(t *testing.T) {
	files, err := embedded.ReadDir("episodes")
	if err != nil || len(files) != len(Builtin()) {
		t.Fatalf("%d files are embedded and %d listed: %v", len(files), len(Builtin()), err)
	}
	for _, entry := range Builtin() {
		e := entry.Episode
		if e.IsMap() || e.Title == "" || e.Synopsis == "" {
			t.Errorf("%s lacks sides, a title or a synopsis", entry.ID)
		}
		if diff := cmp.Diff(e, parse(t, encode(t, e)).Episode); diff != "" {
			t.Errorf("%s: %s", entry.ID, diff)
		}
	}
}

func TestBreakDownKeepsTheBooksMeasures(t *testing.T) {
	f, err := Open("break-down")
	if err != nil {
		t.Fatal(err)
	}
	l := f.Episode.Layout()
	if size := l.Table.Size(); size != at(48, 48) {
		t.Errorf("the table is %v", size)
	}
	if lo, _ := physics.Polygon(l.Piece(l.Find("car")).Points).Bounds(); lo.X != 4*physics.Inch {
		t.Errorf("the car is %v from the west edge", lo.X)
	}
	station := l.Piece(l.Find("station"))
	_, hi := physics.Polygon(station.Points).Bounds()
	if gap := 48*physics.Inch - hi.X - station.Thickness/2; gap.String() != `6"` {
		t.Errorf("the station is %v from the east edge", gap)
	}
	can := f.Episode.Items[0].At
	if gap := l.Table.GapTo(physics.Base{At: can}, l.Find("station")); gap == 0 || gap > physics.Inch/2 {
		t.Errorf("the can is %v from the station", gap)
	}
	for _, p := range l.Pieces {
		if (p.Kind == physics.Door || p.Kind == physics.Window) && !p.Locked {
			t.Errorf("the %s at %v is not locked", p.Kind, p.Points)
		}
	}
}
