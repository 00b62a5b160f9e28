package scenes

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

const living, dead gamecore.Side = 0, 1

func TestEveryEpisodeIsThreeClicksFromTheTitle(t *testing.T) {
	v := visit(t, store.Folder(t.TempDir()))
	for _, entry := range maps.Builtin() {
		v.Open.Title()
		v.tick()
		v.click("New game", entry.Episode.Title)
		v.start(living)
		if !reflect.DeepEqual(v.game.Setup().Episode, entry.Episode) {
			t.Errorf("%s did not start as it is written", entry.ID)
		}
	}
}

func TestACastIsBuiltNamedSavedReloadedAndPlayed(t *testing.T) {
	folder := store.Folder(t.TempDir())
	v := visit(t, folder)
	v.click("New game", "Change cast", "Dismiss all", "Hire The Cop", "Rifle 4+", "Eagle Eyes")
	v.write("name", 0, "Zoë Ωμέγα Жук")
	v.click("Hire", "Hire The Mutt", "Hire The Mutt")
	v.write("title", 0, "../Night Shift")
	v.click("Hire The Mutt", "Save", "Undo", "Save")
	if casts, _ := folder.ListCasts(); len(casts) != 1 {
		t.Errorf("saving twice made %d files", len(casts))
	}

	v = visit(t, folder)
	v.click("New game", "No Escape", "Change cast", "Saved casts", "../Night Shift", "Done")
	if names := v.start(living); len(names) != 3 || names[0] != "Zoë Ωμέγα Жук" {
		t.Fatalf("the survivors are %q", names)
	}
	want := []maps.Member{
		{Name: "Zoë Ωμέγα Жук", Profile: "cop", Count: 1, Weapons: []maps.WeaponID{"rifle"}, Effects: []maps.EffectID{"eagle-eyes"}},
		{Profile: "mutt", Count: 2},
	}
	g := v.game
	for !g.Board().Result.Over {
		level := []gamecore.Level{gamecore.Scripted, gamecore.Book}[g.Question().Seat]
		if err := g.Answer(g.Script(level)); err != nil {
			t.Fatal(err)
		}
	}
	path, err := folder.Save(g)
	if err == nil {
		g, err = store.Load(rulesets.All(), path)
	}
	if err != nil {
		t.Fatal(err)
	}

	v = visit(t, folder)
	v.Open.Results(g)
	v.tick()
	v.click("Play again")
	v.start(living)
	if !reflect.DeepEqual(v.game.Setup().Episode.Side("survivors").Models, want) || len(v.buttons("No Escape")) != 1 {
		t.Errorf("the next game has %+v", v.game.Setup().Episode.Side("survivors").Models)
	}
}

func TestAnIllegalCastIsRefusedWithEveryReasonAndKept(t *testing.T) {
	v := visit(t, store.Folder(t.TempDir()))
	v.click("New game", "Change cast", "Rage", "Hire", "Hire The Kid", "Save", "Leave as a draft")
	v.click("No Escape", "Break Down", "Back", "New game")
	refusal := v.button("Start", 0).Refusal
	for _, reason := range []string{"have 6 models", "Deputy Marlow: The Cop has 2 additional special effects"} {
		if !strings.Contains(refusal, reason) {
			t.Errorf("Start says %q, and nothing of %q", refusal, reason)
		}
	}
	if casts, _ := v.Folder.ListCasts(); len(casts) != 1 || len(casts[0].Cast.Models) != 6 {
		t.Errorf("the draft was saved as %+v", casts)
	}
	v.click("Change cast", "A Good Offense")
	v.clickNth("×", 2)
	v.click("Done")
	if names := v.start(living); len(names) != 5 || slices.Contains(names, "Otis") {
		t.Errorf("the survivors are %q", names)
	}
}

func TestTheHordeFollowsTheSurvivorsTotal(t *testing.T) {
	v := visit(t, store.Folder(t.TempDir()))
	v.click("New game", "Scripted", "Change cast", "Dismiss all", "Hire The Kid", "+", "+", "+", "Done")
	if horde := v.start(dead); len(horde) != 4 { // 24 ratings buy only basic Zombies
		t.Errorf("the ready horde is %q", horde)
	}
	v.clickNth("Change cast", 1)
	v.click("Dismiss all", "Hire Zombie Dog", "+", "+", "+", "Done", "Change cast", "−", "Done")
	if refusal := v.button("Start", 0).Refusal; refusal != "The zombies cost 20 ratings, and may cost at most 18." {
		t.Errorf("Start says %q", refusal)
	}
	v.click("By the book")
	if horde := v.start(dead); len(horde) != 4 || strings.Contains(horde[0], "Dog") || len(v.buttons("Change cast")) != 1 {
		t.Errorf("by the book, the horde is %q", horde)
	}
	v.click("Scripted", "Change cast", "+", "Done")
	if horde := v.start(dead); len(horde) != 4 || !strings.Contains(horde[0], "Dog") {
		t.Errorf("the custom horde is %q", horde)
	}
}

func TestARandomCastKeepsToTheTypedBudgetAndCanBeUndone(t *testing.T) {
	v := visit(t, store.Folder(t.TempDir()))
	v.click("New game", "Change cast")
	v.write("budget", 3, "lots")
	if v.button("Random cast", 0).Refusal == "" {
		t.Error("a word was taken for a budget")
	}
	v.write("budget", 4, "5")
	v.click("Random cast")
	if len(v.buttons("Otis")) != 1 {
		t.Error("a budget that buys nothing lost the cast")
	}
	v.write("budget", 0, "0")
	v.click("Random cast")
	v.press(ebiten.KeyControl, ebiten.KeyZ)
	if len(v.buttons("Otis")) != 1 {
		t.Error("Undo did not bring the cast back")
	}
	v.click("Random cast", "Done")
	v.start(living)
	if r := v.game.Rules().Casting().Review(v.game.Setup().Episode, living); r.Total > 50 || r.Total < 25 {
		t.Errorf("a budget of 50 gave a cast of %d", r.Total)
	}
}

func TestSavedCastsThatAreWrongSayWhyAndCanBeMendedOrDeleted(t *testing.T) {
	v := visit(t, store.Folder(t.TempDir()))
	const head = "format = 1\nrules = \"zombietv\"\nside = \"survivors\"\n[[model]]\n"
	if err := os.Mkdir(v.Folder.Casts(), 0o700); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"cut":  head + `profile = "ki`,
		"slip": head + "profile = \"copp\"\n[[model]]\nprofile = \"kid\"\ncount = 2\nweapons = [\"rifle\"]",
	} {
		if err := os.WriteFile(filepath.Join(v.Folder.Casts(), name+".toml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	v.click("New game", "Change cast", "Saved casts")
	if refusal := v.button("cut", 0).Refusal; !strings.HasPrefix(refusal, "cut.toml:5: ") {
		t.Errorf("the damaged cast says %q", refusal)
	}
	v.click("slip", "copp", "×", "The Kid", "Weapon: rifle", "Saved casts", "Delete", "Delete it", "Back", "Done")
	if casts, _ := v.Folder.ListCasts(); len(casts) != 1 || len(v.start(living)) != 2 {
		t.Errorf("%d casts are left, and the game has %+v", len(casts), v.game.Setup().Episode.Side("survivors").Models)
	}
}

func TestTheKeyboardReachesNamesAndOptionsThatAreOutOfSight(t *testing.T) {
	v := visit(t, store.Folder(t.TempDir()))
	v.click("New game", "Change cast")
	before := slices.IndexFunc(v.Frame.Buttons(), func(b ui.PlacedButton) bool { return b.Label == "name" })
	for range before {
		v.press(ebiten.KeyTab)
	}
	v.press(ebiten.KeyEnter)
	v.input.Typed = " Jr"
	v.press(ebiten.KeyEnter)
	if len(v.buttons("Body Armour")) != 0 {
		t.Fatal("the last option is already in sight")
	}
	for range before + 1 { // backwards, round to the last option
		v.press(ebiten.KeyArrowLeft)
	}
	v.press(ebiten.KeyEnter)
	if b := v.buttons("Body Armour"); len(b) != 1 || !b[0].On {
		t.Errorf("the last option is %+v", b)
	}
	v.press(ebiten.KeyEscape)
	if names := v.start(living); names[0] != "Deputy Marlow Jr" {
		t.Errorf("the survivors are %q", names)
	}
}
