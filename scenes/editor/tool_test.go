package editor

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/prefabs"
)

func TestWallsAreDrawnByClicks(t *testing.T) {
	d := atTable(t, "")
	d.click("Wall", "Brick")
	d.tap(10.1, 9.9, 20, 10, 30, 30)
	d.press(ebiten.KeyBackspace)
	d.tap(40, 40)
	d.ctrl(ebiten.KeyZ)
	d.tap(20, 15, 20, 15)
	d.has(physics.Wall, 10, 10, 20, 10, 20, 15)
	d.tap(5, 20, 9, 20, 9, 24, 5, 20)
	d.has(physics.Wall, 5, 20, 9, 20, 9, 24, 5, 20)
	d.press(ebiten.KeyG)
	d.stroke(30.13, 5, 40, 5.27)
	d.has(physics.Wall, 30.13, 5, 40, 5.27)
	d.tap(1, 1, 3, 3)
	d.press(ebiten.KeyEscape)
	if walls := d.pieces(physics.Wall); len(walls) != 3 || walls[0].Style != "brick" || d.tool == nil {
		t.Errorf("the walls are %+v, and the tool is %v", walls, d.tool)
	}
	d.press(ebiten.KeyEscape)
	if d.tool != nil {
		t.Error("a second Esc did not put the tool down")
	}
}

func TestEveryEntryOfThePaletteDrawsSomethingSound(t *testing.T) {
	for _, shelf := range shelves() {
		for _, e := range shelf.entries {
			d := atTable(t, "")
			d.edit(func(e *maps.Episode) {
				e.Rules, e.Sides = d.rules().ID(), []maps.Side{{ID: d.rules().Sides()[0].ID}}
				e.End.Turns, e.Terrain = 30, []maps.Terrain{maps.NewTerrain(physics.Building, "", prefabs.Points(10, 4, 30, 4, 30, 10, 10, 10)...)}
			})
			d.click(e.name)
			prompt := d.inHand().prompt(d.Scene)
			if e.name == "Ladder" {
				d.tap(14, 10.5)
			} else {
				d.stroke(14, 10, 18, 16, 20, 18)
			}
			d.sound()
			if len(draft.All(d.episode())) < 2 || prompt == "" {
				t.Errorf("%s, which says %q, drew nothing", e.name, prompt)
			}
		}
	}
}

func TestDoorsAndWindowsCutTheWallThatTheySnapInto(t *testing.T) {
	d := atTable(t, "")
	d.click("Room")
	d.stroke(10, 10, 20, 18)
	d.has(physics.Wall, 10, 10, 20, 10, 20, 18, 10, 18, 10, 10)
	d.click("Door")
	d.tap(15, 10.7, 15.5, 10, 30, 30)
	d.has(physics.Door, 14.1, 10, 15.9, 10)
	d.tap(20.4, 10.6) // too near the corner to be centred there
	d.has(physics.Door, 20, 10, 20, 11.8)
	d.click("Window")
	d.stroke(12, 18.3, 16, 19)
	d.has(physics.Window, 16, 18, 12, 18)
	if doors, spans := len(d.pieces(physics.Door)), d.sound().Table.Spans(1); doors != 2 || len(spans) != 6 {
		t.Errorf("%d doors and a window leave the spans %v", doors, spans)
	}
}

func TestALadderLeadsToTheRoof(t *testing.T) {
	d := atTable(t, "")
	d.click("Building")
	d.fill("Storeys", "2")
	d.stroke(10, 10, 20, 18)
	d.click("Ladder")
	d.tap(20.6, 14)
	d.has(physics.Ladder, 20, 14, 21.2, 14)
	scene := physics.Scene{Table: d.sound().Table}
	steps := scene.Ascents(physics.Base{At: prefabs.Points(21.6, 14)[0], Radius: physics.StandardRadius})
	if len(steps) != 1 || !steps[0].Ladder || d.pieces(physics.Building)[0].Height != 2 {
		t.Errorf("the ways up are %+v", steps)
	}
}

func TestReadyMadeBuildingsLetTheLargestBaseIn(t *testing.T) {
	for _, name := range prefabs.Buildings() {
		d := atTable(t, "")
		d.click("Crypt", capital(name))
		d.press(ebiten.KeyE)
		d.tap(24, 24)
		scene := physics.Scene{Table: d.sound().Table}
		if _, ok := scene.Route(physics.Base{At: prefabs.Points(5, 5)[0], Radius: 788}, prefabs.Points(23.9, 24.2)[0], physics.Gait{AvoidObstacles: true}, 0); !ok {
			t.Errorf("there is no way into the %s", name)
		}
		for _, piece := range d.episode().Terrain {
			if _, inWall := draft.Host(d.episode(), &piece); draft.IsFitting(piece.Kind) && !inWall {
				t.Errorf("the %s has a loose %+v", name, piece)
			}
		}
	}
}

func TestAPolygonThatCrossesItselfIsKeptToBeMended(t *testing.T) {
	d := atTable(t, "")
	d.click("Wood")
	d.tap(10, 10, 20, 10, 20, 20, 25, 15)
	d.press(ebiten.KeyEnter)
	if len(d.episode().Terrain) != 0 {
		t.Fatal("it was added")
	}
	d.press(ebiten.KeyDelete)
	d.tap(10, 20, 10, 10)
	d.has(physics.Wood, 10, 10, 20, 10, 20, 20, 10, 20)
}

func TestARoadIsALineWithAWidth(t *testing.T) {
	d := atTable(t, "")
	d.click("Road")
	d.fill("Road width", "3")
	d.tap(0, 10, 20, 10, 20, 30)
	d.press(ebiten.KeyEnter)
	d.has(physics.Road, 0, 8.5, 21.5, 8.5, 21.5, 30, 18.5, 30, 18.5, 11.5, 0, 11.5)
	d.tap(30, 10, 40, 10, 40, 20, 35, 20, 35, 5, 35, 5)
	d.sound()
	if len(d.pieces(physics.Road)) != 5 {
		t.Errorf("a road that crosses itself gave %+v", d.pieces(physics.Road)[1:])
	}
}

func TestAStrokeOfTheBrushLeavesRoomAndIsOneStep(t *testing.T) {
	for _, brush := range []string{"Trees", "Graves"} {
		d := atTable(t, "")
		d.click("Cabin")
		d.tap(24, 24)
		before := string(d.bytes())
		d.click(brush)
		d.stroke(2, 24, 24, 24, 46, 24)
		table, props := d.sound().Table, d.pieces(physics.Prop)
		for i, prop := range props {
			at := physics.Polygon(prop.Points).Centre()
			if table.GapTo(physics.Base{At: at}, 1) < physics.Inch/2 ||
				slices.ContainsFunc(props[:i], func(o maps.Terrain) bool { return physics.Polygon(o.Points).Centre().Dist(at) < 2*physics.Inch }) {
				t.Errorf("%s: the one at %v is crowded", brush, at)
			}
		}
		d.ctrl(ebiten.KeyZ)
		if len(props) < 10 || string(d.bytes()) != before {
			t.Errorf("%s: there were %d, and one undo left %d", brush, len(props), len(d.pieces(physics.Prop)))
		}
	}
}

func TestZonesItemsAndPostsAreDrawnAndMoved(t *testing.T) {
	d := atTable(t, "break-down")
	d.click("Zone", "Circle")
	d.stroke(24, 40, 28, 40)
	d.stroke(28, 40, 26, 40)
	d.click("Item", "Dynamite")
	d.tap(10, 30)
	d.stroke(10, 30, 12, 33)
	d.click("Post")
	d.tap(30, 30)
	d.stroke(30, 30, 34, 35)
	d.drawZone("gate", func(e *maps.Episode, zone maps.ID) { e.Exits[0].Zone = zone })
	d.stroke(40, 40, 44, 44)
	d.sound()
	e := d.episode()
	z, item, post := e.Zones[len(e.Zones)-2], e.Items[len(e.Items)-1], e.Sides[0].Posts[0]
	if got := []physics.Point{*z.At, item.At, post.At}; !slices.Equal(got, prefabs.Points(24, 40, 12, 33, 34, 35)) ||
		z.Within != 2*physics.Inch || item.Style != "dynamite" || e.Exits[0].Zone != "gate" {
		t.Errorf("there are %+v, %+v, %+v and %+v", z, item, post, e.Exits[0])
	}
}

func TestAPostIsOfAProfileThatTheCastDoesNotUse(t *testing.T) {
	for _, side := range []string{"Survivors", "Zombies"} {
		d := atTable(t, "the-high-road")
		d.click("Post", "Side", side)
		d.tap(40, 17)
		e := d.episode()
		if problems := d.rules().Check(e); len(problems) > 0 || len(e.Sides[0].Posts)+len(e.Sides[1].Posts) != 1 {
			t.Errorf("a post for the %s gave %+v and %v", side, e.Sides, problems)
		}
	}
}
