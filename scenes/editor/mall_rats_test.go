package editor

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/scenes/battle"
)

// buildMall puts down the mall and the truck, and gives them two sides that start in and near the mall.
func buildMall(table canvasUser, u storyUser) {
	table.click("Shop", "Mall")
	table.tap(24, 14)
	table.click("Vehicle", "Truck")
	table.tap(24, 34)
	table.press(ebiten.KeyEscape)
	u.click("Episode")
	u.write("Title", "Mall Rats")
	u.click("Escape", "Zones", "Survivors start")
	u.enter("Centre x", 14)
	u.enter("Centre y", 14.5)
	u.click("Way out")
	u.enter("Centre x", 24)
	u.enter("Centre y", 32)
}

// hideKeys hides them in one of the three shops, and has the truck need them.
func hideKeys(u storyUser) {
	u.click("Features", "Add a thing to carry", "Looks like", "Keys")
	u.write("Name", "Truck keys")
	for _, x := range []float64{14, 24, 34} {
		u.click("Hidden in", "A place that I click…")
		u.tap(x, 8)
	}
	u.click("The way out", "Needs", "Truck keys", "All leave together")
	u.write("Name", "The truck")
}

func tellStory(u storyUser) {
	u.click("Story")
	u.newTrigger("Clerk found")
	u.click("When: add", "Someone comes near another", "When 1: near", "Place a new character…")
	u.tap(13.5, 20)
	u.say("The clerk")
	u.click("Then: add", "Say something")
	u.say("I thought you were one of them.")
	u.click("Then: add", "Have someone join")

	u.newTrigger("The wave")
	u.click("When: add", "A turn comes")
	u.take([]step{typed("When 1: turn", 4)})
	u.click("Then: add", "Take a piece away")
	u.tap(24, 24)
	u.click("Then 1: clear", "Rename “Door 1”…")
	u.say("Front doors")
	u.click("Then: add", "Bring models on", "Then 2: zone", "Draw a new zone…")
	u.drag(20, 22, 28, 27)
	u.say("Entrance")
	u.take([]step{typed("Then 2: count", 6)})

	u.newTrigger("Lights out")
	u.click("When: add", "A turn comes", "Then: add", "Turn the lights out or on")
	u.take([]step{typed("When 1: turn", 6)})

	u.click("Objectives", "Add an objective", "What the player is told")
	u.say("Get the clerk out")
	u.click("When: add", "Someone escapes", "When 1: escaped", "Pick on the table…")
	u.tap(13.5, 20)
}

func TestMallRatsIsBuiltByMouseAndKeysAndSavedAndPlayed(t *testing.T) {
	slowtest.Skip(t)
	table := atTable(t, "")
	table.app.Open.Battle = func(g *gamecore.Game) { table.app.Show(battle.New(table.app, g)) }
	u := storyUser{&formUser{Scene: table.Scene, t: t, input: table.input}}
	buildMall(table, u)
	hideKeys(u)
	tellStory(u)
	table.ctrl(ebiten.KeyS)
	table.enter("mall")
	built := u.file(u.episode())

	table.click("File", "New…", "Break Down", "File", "Open…", "mall.toml", "Open")
	table.expect("Mall Rats", false)
	e := u.episode()
	if u.file(e) != built {
		t.Fatalf("it was built as\n%s\nand opens as\n%s", built, u.file(e))
	}
	u.reads(0, `When a survivor comes within 2" of the clerk: the clerk says “I thought you were one of them.”, and joins.`)
	u.reads(1, "When turn 4 begins: the front doors are taken away, and 6 Zombies arrive in the entrance.")
	u.reads(2, "When turn 6 begins: the lights go out.")
	if keys := e.Items[0]; len(keys.HiddenIn) != 3 || e.Exits[0].Needs[0] != keys.ID || !e.Sides[0].Posts[0].Waits {
		t.Errorf("the keys are %+v, the truck %+v and the clerk %+v", keys, e.Exits[0], e.Sides[0].Posts[0])
	}
	table.await("Checks (0)")
	table.press(ebiten.KeyF5)
	table.deploy()
	if !table.app.InPlaytest() {
		t.Error("the playtest did not start")
	}
	expectMallStory(t, u.rules(), e)
}

// expectMallStory has the computer play until each part of the story has come about in some game.
func expectMallStory(t *testing.T, rules gamecore.Ruleset, e *maps.Episode) {
	const mostGames = 20
	seats := gamecore.Seats(gamecore.Scripted, gamecore.Scripted)
	missing := map[string]bool{"the clerk joins": true, "the keys are found": true, "the wave": true, "lights out": true}
	for seed := gamecore.Seed(1); seed <= mostGames && len(missing) > 0; seed++ {
		g, err := gamecore.New(rules, gamecore.Setup{Episode: e, Seats: seats, Seed: seed})
		if err == nil {
			err = g.PlayOut(gamecore.Playout{Players: ai.Players(seats), Limit: 1e6, Quiet: true})
		}
		if err != nil {
			t.Fatal(err)
		}
		story := g.Guide().Story()
		for part, happened := range map[string]bool{
			"the clerk joins":    story.Triggers[0].Times == 1,
			"the keys are found": !g.Board().Items[0].Hidden,
			"the wave":           story.Triggers[1].Turn == 4,
			"lights out":         story.Triggers[2].Turn == 6 && g.Board().Night,
		} {
			if happened {
				delete(missing, part)
			}
		}
	}
	if len(missing) > 0 {
		t.Errorf("in %d games these never came about: %v", mostGames, missing)
	}
}
