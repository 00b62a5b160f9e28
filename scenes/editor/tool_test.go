package editor

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/internal/slowtest"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/tools"
)

func TestWallsAreDrawnByClicks(t *testing.T) {
	u := atTable(t, "")
	u.click("Wall", "Brick")
	u.tap(10.1, 9.9, 20, 10, 30, 30)
	u.press(ebiten.KeyBackspace)
	u.tap(40, 40)
	u.ctrl(ebiten.KeyZ)
	u.tap(20, 15, 20, 15)
	u.has(physics.Wall, 10, 10, 20, 10, 20, 15)
	u.tap(5, 20, 9, 20, 9, 24, 5, 20)
	u.has(physics.Wall, 5, 20, 9, 20, 9, 24, 5, 20)
	u.press(ebiten.KeyG)
	u.stroke(30.13, 5, 40, 5.27)
	u.has(physics.Wall, 30.13, 5, 40, 5.27)
	u.tap(1, 1, 3, 3)
	u.press(ebiten.KeyEscape)
	if walls := u.pieces(physics.Wall); len(walls) != 3 || walls[0].Style != "brick" || u.tools.Selecting() {
		t.Errorf("the walls are %+v, and the tool is %q", walls, u.tools.Name())
	}
	u.press(ebiten.KeyEscape)
	if !u.tools.Selecting() {
		t.Error("a second Esc did not put the tool down")
	}
}

func TestEveryEntryOfThePaletteDrawsSomethingValid(t *testing.T) {
	slowtest.Skip(t)
	for _, name := range tools.Names() {
		u := atTable(t, "")
		u.edit(func(e *maps.Episode) {
			e.Rules, e.Sides = u.rules().ID(), []maps.Side{{ID: u.rules().Sides()[0].ID}}
			e.End.Turns, e.Terrain = 30, []maps.Terrain{maps.NewTerrain(physics.Building, "", prefabs.Points(10, 4, 30, 4, 30, 10, 10, 10)...)}
		})
		u.click(name)
		prompt := u.tools.Prompt()
		if name == "Ladder" {
			u.tap(14, 10.5)
		} else {
			u.stroke(14, 10, 18, 16, 20, 18)
		}
		u.checkValid()
		if len(draft.All(u.episode())) < 2 || prompt == "" {
			t.Errorf("%s, which says %q, drew nothing", name, prompt)
		}
	}
}

func TestDoorsAndWindowsCutTheWallThatTheySnapInto(t *testing.T) {
	u := atTable(t, "")
	u.click("Room")
	u.stroke(10, 10, 20, 18)
	u.has(physics.Wall, 10, 10, 20, 10, 20, 18, 10, 18, 10, 10)
	u.click("Door")
	u.tap(15, 10.7, 15.5, 10, 30, 30)
	u.has(physics.Door, 14.1, 10, 15.9, 10)
	u.tap(20.4, 10.6) // too near the corner to be centred there
	u.has(physics.Door, 20, 10, 20, 11.8)
	u.click("Window")
	u.stroke(12, 18.3, 16, 19)
	u.has(physics.Window, 16, 18, 12, 18)
	if doors, spans := len(u.pieces(physics.Door)), u.checkValid().Table.Spans(1); doors != 2 || len(spans) != 6 {
		t.Errorf("%d doors and a window leave the spans %v", doors, spans)
	}
}

func TestALadderLeadsToTheRoof(t *testing.T) {
	u := atTable(t, "")
	u.click("Building")
	u.fill("Storeys", "2")
	u.stroke(10, 10, 20, 18)
	u.click("Ladder")
	u.tap(20.6, 14)
	u.has(physics.Ladder, 20, 14, 21.2, 14)
	scene := physics.Scene{Table: u.checkValid().Table}
	steps := scene.Ascents(physics.Base{At: prefabs.Points(21.6, 14)[0], Radius: physics.StandardRadius})
	if len(steps) != 1 || !steps[0].Ladder || u.pieces(physics.Building)[0].Height != 2 {
		t.Errorf("the ways up are %+v", steps)
	}
}

func TestReadyMadeBuildingsLetTheLargestBaseIn(t *testing.T) {
	for _, name := range prefabs.Buildings() {
		u := atTable(t, "")
		u.click("Crypt", words.Label(name))
		u.press(ebiten.KeyE)
		u.tap(24, 24)
		scene := physics.Scene{Table: u.checkValid().Table}
		if _, ok := scene.Route(physics.Base{At: prefabs.Points(5, 5)[0], Radius: 788}, prefabs.Points(23.9, 24.2)[0], physics.Gait{AvoidObstacles: true}, 0); !ok {
			t.Errorf("there is no way into the %s", name)
		}
		for _, piece := range u.episode().Terrain {
			if _, inWall := draft.Host(u.episode(), &piece); draft.IsFitting(piece.Kind) && !inWall {
				t.Errorf("the %s has a loose %+v", name, piece)
			}
		}
	}
}

func TestAPolygonThatCrossesItselfIsKeptToBeMended(t *testing.T) {
	u := atTable(t, "")
	u.click("Wood")
	u.tap(10, 10, 20, 10, 20, 20, 25, 15)
	u.press(ebiten.KeyEnter)
	if len(u.episode().Terrain) != 0 {
		t.Fatal("it was added")
	}
	u.press(ebiten.KeyDelete)
	u.tap(10, 20, 10, 10)
	u.has(physics.Wood, 10, 10, 20, 10, 20, 20, 10, 20)
}

func TestARoadIsALineWithAWidth(t *testing.T) {
	u := atTable(t, "")
	u.click("Road")
	u.fill("Road width", "3")
	u.tap(0, 10, 20, 10, 20, 30)
	u.press(ebiten.KeyEnter)
	u.has(physics.Road, 0, 8.5, 21.5, 8.5, 21.5, 30, 18.5, 30, 18.5, 11.5, 0, 11.5)
	u.tap(30, 10, 40, 10, 40, 20, 35, 20, 35, 5, 35, 5)
	u.checkValid()
	if len(u.pieces(physics.Road)) != 5 {
		t.Errorf("a road that crosses itself gave %+v", u.pieces(physics.Road)[1:])
	}
}

func TestAStrokeOfTheBrushLeavesRoomAndIsOneStep(t *testing.T) {
	for _, brush := range []string{"Trees", "Graves"} {
		u := atTable(t, "")
		u.click("Cabin")
		u.tap(24, 24)
		before := string(u.bytes())
		u.click(brush)
		u.stroke(2, 24, 24, 24, 46, 24)
		table, props := u.checkValid().Table, u.pieces(physics.Prop)
		for i, prop := range props {
			at := physics.Polygon(prop.Points).Centre()
			if table.GapTo(physics.Base{At: at}, 1) < physics.Inch/2 ||
				slices.ContainsFunc(props[:i], func(o maps.Terrain) bool { return physics.Polygon(o.Points).Centre().Dist(at) < 2*physics.Inch }) {
				t.Errorf("%s: the one at %v is crowded", brush, at)
			}
		}
		u.ctrl(ebiten.KeyZ)
		if len(props) < 10 || string(u.bytes()) != before {
			t.Errorf("%s: there were %d, and one undo left %d", brush, len(props), len(u.pieces(physics.Prop)))
		}
	}
}

func TestZonesItemsAndPostsAreDrawnAndMoved(t *testing.T) {
	u := atTable(t, "break-down")
	u.click("Zone", "Circle")
	u.stroke(24, 40, 28, 40)
	u.stroke(28, 40, 26, 40)
	u.click("Item", "Dynamite")
	u.tap(10, 30)
	u.stroke(10, 30, 12, 33)
	u.click("Post")
	u.tap(30, 30)
	u.stroke(30, 30, 34, 35)
	u.tools.DrawZone("gate", func(e *maps.Episode, zone maps.ID) { e.Exits[0].Zone = zone })
	u.stroke(40, 40, 44, 44)
	u.checkValid()
	e := u.episode()
	z, item, post := e.Zones[len(e.Zones)-2], e.Items[len(e.Items)-1], e.Sides[0].Posts[0]
	if got := []physics.Point{*z.At, item.At, post.At}; !slices.Equal(got, prefabs.Points(24, 40, 12, 33, 34, 35)) ||
		z.Within != 2*physics.Inch || item.Style != "dynamite" || e.Exits[0].Zone != "gate" {
		t.Errorf("there are %+v, %+v, %+v and %+v", z, item, post, e.Exits[0])
	}
}

func TestThePostToolStartsOnAnOrdinaryModel(t *testing.T) {
	for side, want := range []maps.ProfileID{"survivor", "zombie"} {
		u := atTable(t, "the-high-road")
		u.click("Post", "Side", u.rules().Sides()[side].Name)
		u.tap(40, 17)
		if posts := u.episode().Sides[side].Posts; len(posts) != 1 || posts[0].Profile != want {
			t.Errorf("the posts are %+v, want a %s", posts, want)
		}
	}
}
