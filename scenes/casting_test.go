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

const survivors, zombies gamecore.Side = 0, 1

func TestEveryEpisodeIsThreeClicksFromTheTitle(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	for _, entry := range episodes() {
		u.Open.Title()
		u.tick()
		u.click("New game", entry.Episode.Title)
		u.start(survivors)
		if !reflect.DeepEqual(u.game.Setup().Episode, entry.Episode) {
			t.Errorf("%s did not start as it is written", entry.ID)
		}
	}
}

func TestACastIsBuiltNamedSavedReloadedAndPlayed(t *testing.T) {
	folder := store.Folder(t.TempDir())
	u := launchMenus(t, folder)
	u.click("New game", "Change cast", "Dismiss all", "Hire The Cop", "Rifle 4+", "Eagle Eyes")
	u.write("name", 0, "Zoë Ωμέγα Жук")
	u.click("Hire", "Hire The Mutt", "Hire The Mutt")
	u.write("title", 0, "../Night Shift")
	u.click("Hire The Mutt", "Save", "Undo", "Save")
	if casts, _ := folder.ListCasts(); len(casts) != 1 {
		t.Errorf("saving twice made %d files", len(casts))
	}

	u = launchMenus(t, folder)
	u.click("New game", "No Escape", "Change cast", "Saved casts", "../Night Shift", "Done")
	if names := u.start(survivors); len(names) != 3 || names[0] != "Zoë Ωμέγα Жук" {
		t.Fatalf("the survivors are %q", names)
	}
	want := []maps.Member{
		{Name: "Zoë Ωμέγα Жук", Profile: "cop", Count: 1, Weapons: []maps.WeaponID{"rifle"}, Effects: []maps.EffectID{"eagle-eyes"}},
		{Profile: "mutt", Count: 2},
	}
	g := u.game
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

	u = launchMenus(t, folder)
	u.Open.Results(g)
	u.tick()
	u.click("Play again")
	u.start(survivors)
	if !reflect.DeepEqual(u.game.Setup().Episode.Side("survivors").Models, want) || len(u.buttons("No Escape")) != 1 {
		t.Errorf("the next game has %+v", u.game.Setup().Episode.Side("survivors").Models)
	}
}

func TestAnIllegalCastIsRefusedWithEveryReasonAndKept(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	u.click("New game", "Change cast", "Rage", "Hire", "Hire The Kid", "Save", "Leave as a draft")
	u.click("No Escape", "Break Down", "Back", "New game")
	refusal := u.button("Start", 0).Refusal
	for _, reason := range []string{"have 6 models", "Deputy Marlow: The Cop has 2 additional special effects"} {
		if !strings.Contains(refusal, reason) {
			t.Errorf("Start says %q, and nothing of %q", refusal, reason)
		}
	}
	if casts, _ := u.Folder.ListCasts(); len(casts) != 1 || len(casts[0].Cast.Models) != 6 {
		t.Errorf("the draft was saved as %+v", casts)
	}
	u.click("Change cast", "A Good Offense")
	u.clickNth("×", 2)
	u.click("Done")
	if names := u.start(survivors); len(names) != 5 || slices.Contains(names, "Otis") {
		t.Errorf("the survivors are %q", names)
	}
}

func TestTheHordeFollowsTheSurvivorsTotal(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	u.click("New game", "Normal", "Change cast", "Dismiss all", "Hire The Kid", "+", "+", "+", "Done")
	if horde := u.start(zombies); len(horde) != 4 { // 24 ratings buy only basic Zombies
		t.Errorf("the ready horde is %q", horde)
	}
	u.clickNth("Change cast", 1)
	u.click("Dismiss all", "Hire Zombie Dog", "+", "+", "+", "Done", "Change cast", "−", "Done")
	if refusal := u.button("Start", 0).Refusal; refusal != "The zombies cost 20 ratings, and may cost at most 18." {
		t.Errorf("Start says %q", refusal)
	}
	u.click("By the book")
	if horde := u.start(zombies); len(horde) != 4 || strings.Contains(horde[0], "Dog") || len(u.buttons("Change cast")) != 1 {
		t.Errorf("by the book, the horde is %q", horde)
	}
	u.click("Normal", "Change cast", "+", "Done")
	if horde := u.start(zombies); len(horde) != 4 || !strings.Contains(horde[0], "Dog") {
		t.Errorf("the custom horde is %q", horde)
	}
}

func TestARandomCastKeepsToTheTypedBudgetAndCanBeUndone(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	u.click("New game", "Change cast")
	u.write("budget", 3, "lots")
	if u.button("Random cast", 0).Refusal == "" {
		t.Error("a word was taken for a budget")
	}
	u.write("budget", 4, "5")
	u.click("Random cast")
	if len(u.buttons("Otis")) != 1 {
		t.Error("a budget that buys nothing lost the cast")
	}
	u.write("budget", 0, "0")
	u.click("Random cast")
	u.press(ebiten.KeyControl, ebiten.KeyZ)
	if len(u.buttons("Otis")) != 1 {
		t.Error("Undo did not bring the cast back")
	}
	u.click("Random cast", "Done")
	u.start(survivors)
	if r := u.game.Rules().Casting().Review(u.game.Setup().Episode, survivors); r.Total > 50 || r.Total < 25 {
		t.Errorf("a budget of 50 gave a cast of %d", r.Total)
	}
}

func TestSavedCastsThatAreWrongSayWhyAndCanBeMendedOrDeleted(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	const head = "format = 1\nrules = \"zombietv\"\nside = \"survivors\"\n[[model]]\n"
	if err := os.Mkdir(u.Folder.Casts(), 0o700); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"cut":  head + `profile = "ki`,
		"slip": head + "profile = \"copp\"\n[[model]]\nprofile = \"kid\"\ncount = 2\nweapons = [\"rifle\"]",
	} {
		if err := os.WriteFile(filepath.Join(u.Folder.Casts(), name+".toml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	u.click("New game", "Change cast", "Saved casts")
	if refusal := u.button("cut", 0).Refusal; !strings.HasPrefix(refusal, "cut.toml:5: ") {
		t.Errorf("the damaged cast says %q", refusal)
	}
	u.click("slip", "copp", "×", "The Kid", "Weapon: rifle", "Saved casts", "Delete", "Delete it", "Back", "Done")
	if casts, _ := u.Folder.ListCasts(); len(casts) != 1 || len(u.start(survivors)) != 2 {
		t.Errorf("%d casts are left, and the game has %+v", len(casts), u.game.Setup().Episode.Side("survivors").Models)
	}
}

func TestTheKeyboardReachesNamesAndOptionsThatAreOutOfSight(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	u.click("New game", "Change cast")
	before := slices.IndexFunc(u.Frame.Buttons(), func(b ui.PlacedButton) bool { return b.Label == "name" })
	for range before {
		u.press(ebiten.KeyTab)
	}
	u.press(ebiten.KeyEnter)
	u.input.Typed = " Jr"
	u.press(ebiten.KeyEnter)
	if len(u.buttons("Body Armour")) != 0 {
		t.Fatal("the last option is already in sight")
	}
	for range before + 1 { // backwards, round to the last option
		u.press(ebiten.KeyArrowLeft)
	}
	u.press(ebiten.KeyEnter)
	if b := u.buttons("Body Armour"); len(b) != 1 || !b[0].On {
		t.Errorf("the last option is %+v", b)
	}
	u.press(ebiten.KeyEscape)
	if names := u.start(survivors); names[0] != "Deputy Marlow Jr" {
		t.Errorf("the survivors are %q", names)
	}
}

func TestACastIsSavedByKeyWhileItsTitleIsBeingTyped(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	u.click("New game", "Change cast", "title")
	u.typeKey(ebiten.KeyQ, "q")
	u.press(ebiten.KeyControl, ebiten.KeyS)
	if casts, _ := u.Folder.ListCasts(); len(casts) != 1 {
		t.Errorf("%d casts were saved", len(casts))
	}
}
