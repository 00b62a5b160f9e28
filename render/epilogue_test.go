package render

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

func spot(x, y float64) physics.Point { return Vec{x, y}.point() }

func slab(kind physics.Kind, style maps.Style, left, top, right, bottom float64) maps.Terrain {
	return maps.NewTerrain(kind, style, spot(left, top), spot(right, top), spot(right, bottom), spot(left, bottom))
}

// lastScene is a finished game of one survivor at an exit, and one zombie.
type lastScene struct {
	exit     string
	terrain  []maps.Terrain
	survivor gamecore.Posture
	winner   gamecore.Side
	night    bool
}

func (s lastScene) stage() (*Epilogue, *Animator) {
	at := spot(20, 22)
	e := &maps.Episode{
		Night: s.night, Table: maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch}, Terrain: s.terrain,
		Zones: []maps.Zone{{ID: "out", At: &at, Within: physics.Inch}}, Exits: []maps.Exit{{Name: s.exit, Zone: "out"}},
	}
	a := NewAnimator(twoSides(), e.Layout())
	a.Board.Models = []gamecore.Model{
		{ID: survivor, Side: living, Base: physics.StandardBase(at), Posture: s.survivor},
		{ID: zombie, Side: dead, Base: physics.StandardBase(spot(20, 28)), Posture: gamecore.Standing},
	}
	a.Board.Result = gamecore.Result{Over: true, Winner: s.winner}
	return NewEpilogue(a, e.Exits, *cameraOver(a.layout)), a
}

func TestTheLastSceneComesFromTheEpisodeAndTheResult(t *testing.T) {
	prop := func(style maps.Style) []maps.Terrain {
		return []maps.Terrain{slab(physics.Prop, style, 18, 19, 22, 21)}
	}
	for name, c := range map[string]struct {
		scene lastScene
		want  Finale
	}{
		"a car at the exit":          {lastScene{terrain: prop("car"), survivor: gamecore.Escaped}, Getaway},
		"a boat, though they lose":   {lastScene{terrain: prop("boat"), survivor: gamecore.Escaped, winner: dead}, Getaway},
		"an exit named for a craft":  {lastScene{exit: "The helicopter", survivor: gamecore.Escaped}, Getaway},
		"an exit to a car park":      {lastScene{exit: "The car park", survivor: gamecore.Escaped}, OnFoot},
		"a crate at the exit":        {lastScene{terrain: prop("crate"), survivor: gamecore.Escaped}, OnFoot},
		"a car that nobody reached":  {lastScene{terrain: prop("car"), survivor: gamecore.Body, winner: dead}, Overrun},
		"a night seen out":           {lastScene{survivor: gamecore.Standing, night: true}, Sunrise},
		"a day seen out":             {lastScene{survivor: gamecore.Standing}, Standing},
		"a night lost on points":     {lastScene{survivor: gamecore.Standing, night: true, winner: dead}, Overrun},
		"a win with nobody to enjoy": {lastScene{survivor: gamecore.Removed}, Overrun},
	} {
		e, shown := c.scene.stage()
		before := shown.Board.Clone()
		for e.Play(frame) {
		}
		start := inches(before.Model(zombie).Base.At)
		switch gained := start.Y - e.Animator.pose(e.Animator.Board.Model(zombie)).at.Y; {
		case e.Finale != c.want:
			t.Errorf("%s: the finale is %d, want %d", name, e.Finale, c.want)
		case c.want == Getaway && e.vehicle.at.Sub(inches(e.vehicle.At)).Len() < 20:
			t.Errorf("%s: the vehicle got only to %v", name, e.vehicle.at)
		case c.want == Sunrise && (e.Animator.darkness() != 0 || gained >= 0):
			t.Errorf("%s: the darkness is %v, and the zombie came %v nearer", name, e.Animator.darkness(), gained)
		case c.want == Overrun && gained < 4:
			t.Errorf("%s: the zombie came only %v nearer", name, gained)
		}
		if _, again := c.scene.stage(); !reflect.DeepEqual(shown.Board, again.Board) {
			t.Errorf("%s: the scene changed the game's own board", name)
		}
	}
}

func TestAGetawayCarDrivesRoundAHouse(t *testing.T) {
	house := slab(physics.Building, "cabin", 28, 14, 36, 26)
	e, _ := lastScene{terrain: []maps.Terrain{slab(physics.Prop, "car", 18, 19, 22, 21), house}, survivor: gamecore.Escaped}.stage()
	for e.Play(frame) {
		if bounds(house.Points).Contains(e.vehicle.at) {
			t.Fatalf("the car is in the house, at %v", e.vehicle.at)
		}
	}
	if far := e.vehicle.at.Sub(inches(e.vehicle.At)).Len(); far < 20 {
		t.Errorf("the car went only %v inches", far)
	}
}

func TestTheDeadDoNotCloseInThroughAWall(t *testing.T) {
	wall := maps.NewTerrain(physics.Wall, "", spot(10, 25), spot(30, 25))
	e, _ := lastScene{terrain: []maps.Terrain{wall}, survivor: gamecore.Standing, winner: dead}.stage()
	e.Skip()
	if at := e.Animator.pose(e.Animator.Board.Model(zombie)).at; at.Y <= 25 || at.Y >= 28 {
		t.Errorf("the zombie ends at %v, want it against the wall", at)
	}
}

func TestAnExitThatNeededDynamiteIsBlownUpBehindTheLiving(t *testing.T) {
	for style, want := range map[maps.Style]gamecore.Posture{"dynamite": gamecore.Body, "gas-can": gamecore.Standing} {
		_, shown := lastScene{survivor: gamecore.Escaped}.stage()
		shown.Board.Items = []gamecore.Item{{ID: 1, Style: style, Gone: true}}
		shown.Board.Model(zombie).Base.At = spot(20, 24)
		e := NewEpilogue(shown, []maps.Exit{{Zone: "out", Together: true, Needs: []maps.ID{"it"}}}, *cameraOver(shown.layout))
		e.Skip()
		if got := e.Animator.Board.Model(zombie).Posture; got != want {
			t.Errorf("with %s at the exit, the zombie beside it is %v, want %v", style, got, want)
		}
	}
}

func TestThoseWhoLeaveByBoatAreSeenInIt(t *testing.T) {
	e, _ := lastScene{terrain: []maps.Terrain{slab(physics.Prop, "boat", 18, 19, 22, 21)}, survivor: gamecore.Escaped}.stage()
	boat := e.vehicle
	e.Skip()
	if len(boat.aboard) != 1 {
		t.Fatalf("%d are aboard", len(boat.aboard))
	}
	boat.aboard = slices.Repeat(boat.aboard, 7)
	for i := range boat.aboard {
		off, ahead := boat.seat(i).Sub(boat.at), polar(boat.heading, 1)
		if math.Abs(off.dot(ahead)) > boat.Length/2 || math.Abs(off.cross(ahead)) > boat.Width/2 || i > 0 && boat.seat(i) == boat.seat(i-1) {
			t.Errorf("passenger %d sits at %v from the boat's middle", i, off)
		}
	}
}
