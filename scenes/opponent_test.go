package scenes

import (
	"reflect"
	"testing"

	"deadair/gamecore"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/scenes/internal/store"
)

func TestAFriendMeetsTheAuthorsOpponentAndHorde(t *testing.T) {
	slowtest.Skip(t)
	for named, want := range map[string]gamecore.Level{"": gamecore.Scripted, "planner": gamecore.Planner, "book": gamecore.Book} {
		e := maps.Builtin()[0].Episode.Clone()
		e.Title = "A Friend's Night"
		e.Solo.Opponent = named
		e.Objectives = []maps.Objective{{ID: "last", Side: "survivors", Text: "Last it out", When: []maps.Condition{{Kind: maps.IfTurn, Number: 5}}}}
		text, err := e.Encode()
		if err != nil {
			t.Fatal(err)
		}
		u := launchMenus(t, store.Folder(t.TempDir()))
		u.drop(putFile(t, t.TempDir(), "night.toml", string(text)))
		u.drain()
		// A level chosen for another episode is not carried over.
		u.click(e.Title)
		u.write("Search", 0, "n")
		u.click("Break Down", "Easy", e.Title, "1 objective", "Close", "Start")
		setup := u.game.Setup()
		if setup.Seats[1].Level != want || !reflect.DeepEqual(setup.Episode.Side("zombies").Models, e.Side("zombies").Models) {
			t.Errorf("with %q named, the horde is %+v, played by %s", named, setup.Episode.Side("zombies").Models, setup.Seats[1].Level)
		}
	}
}
