package scenes

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// chosen returns the title of the list's selected row.
func (u *user) chosen() string {
	for _, b := range u.Frame.Buttons() {
		if b.On && b.Rect.X < u.Frame.Window.W/10 {
			return b.Label
		}
	}
	return ""
}

func (u *user) wantChosen(want string) {
	u.t.Helper()
	if got := u.chosen(); got != want {
		u.t.Errorf("%q is chosen, not %q", got, want)
	}
}

// typeKey presses a key that also gives a letter.
func (u *user) typeKey(key ebiten.Key, text string) {
	u.input.Typed = text
	u.press(key)
}

func TestTheListIsWorkedByKeyboard(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	u.click("New game")
	u.press(ebiten.KeyArrowDown)
	u.wantChosen("The Dead Will Rise")
	u.press(ebiten.KeyPageDown)
	u.wantChosen("The High Road")
	u.press(ebiten.KeyPageUp)
	u.wantChosen("Break Down")

	u.typeKey(ebiten.KeyW, "woods cab") // W is also Up
	u.wantChosen("The Cabin In The Woods")
	if len(u.buttons("Break Down")) > 0 {
		t.Error("the search hides nothing")
	}
	u.press(ebiten.KeyEscape)
	u.press(ebiten.KeyArrowDown)
	u.wantChosen("No Escape")

	u.typeKey(ebiten.KeyO, "originals") // a group's name
	u.press(ebiten.KeyArrowDown)
	u.press(ebiten.KeyEnter)
	if u.game != nil {
		t.Fatal("the key that left the search also started a game")
	}
	u.press(ebiten.KeyEnter)
	if u.game == nil || u.game.Setup().Episode.Title != "Still Waters" {
		t.Errorf("Still Waters did not start, with %q chosen", u.chosen())
	}
}

func TestAGroupFoldsAndOpensForItsChosenEpisode(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	u.click("New game", "Fold From the book")
	if len(u.buttons("No Escape")) > 0 {
		t.Error("the group is still open")
	}
	u.press(ebiten.KeyArrowDown)
	u.wantChosen("The Dead Will Rise")
}

func TestEveryBuiltinEpisodeIsListedOnce(t *testing.T) {
	slowtest.Skip(t)
	u := launchMenus(t, store.Folder(t.TempDir()))
	u.click("New game")
	var listed, want []string
	for _, entry := range maps.Builtin() {
		want = append(want, entry.Episode.Title)
		listed = append(listed, u.chosen())
		u.press(ebiten.KeyArrowDown)
	}
	if !slices.Equal(slices.Sorted(slices.Values(listed)), slices.Sorted(slices.Values(want))) || u.chosen() != listed[len(listed)-1] {
		t.Errorf("the list has %q, and then %q", listed, u.chosen())
	}
}

func TestALongListDescribesOnlyTheRowsInViewAndFindsAnyFile(t *testing.T) {
	slowtest.Skip(t)
	folder := store.Folder(t.TempDir())
	text := retitled("TITLE")
	for i := range 100 {
		putFile(t, folder.Episodes(), fmt.Sprint(i, ".toml"), strings.Replace(text, "TITLE", fmt.Sprintf("Part %d of mine", i), 1))
	}
	u := launchMenus(t, folder)
	u.click("New game")
	u.drain()
	u.typeKey(ebiten.KeyM, "mine 73")
	u.wantChosen("Part 73 of mine")
	u.press(ebiten.KeyEscape)
	u.wantChosen("Part 73 of mine")
	if n := len(u.Frame.Buttons()); n > 40 {
		t.Errorf("the screen has %d buttons", n)
	}
}

// bestShown returns what the button of the computer's level says of the record.
func (u *user) bestShown(level string) string {
	u.t.Helper()
	u.drain()
	return u.button(level, 0).Detail
}

func hasOutcome(text string) bool {
	return slices.ContainsFunc([]string{"Won", "Drew", "Lost"}, func(outcome string) bool { return strings.HasPrefix(text, outcome) })
}

func TestTheCreditsRecordAGameAndOfferTheNextEpisode(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	g := played(t, "break-down", theEnd)
	for range 2 {
		u.Open.Results(g)
		u.tick()
	}
	if results, err := u.Folder.Results(); len(results) != 1 || err != nil {
		t.Errorf("the record has %+v, with %v", results, err)
	}
	u.click("Next episode")
	u.wantChosen("The Dead Will Rise")
	if shown := u.bestShown("Normal"); hasOutcome(shown) {
		t.Errorf("an episode that was never played shows %q", shown)
	}
	u.click("Break Down")
	if normal, hard := u.bestShown("Normal"), u.bestShown("Hard"); !hasOutcome(normal) || hasOutcome(hard) {
		t.Errorf("Normal shows %q, and Hard %q", normal, hard)
	}
	u.click("Zombies")
	if shown := u.bestShown("Normal"); hasOutcome(shown) {
		t.Errorf("the other side shows %q", shown)
	}
}

func TestAPlaytestIsNotRecorded(t *testing.T) {
	u := launch(t, store.Folder(t.TempDir()), ui.Input{Window: ui.MinWindow(), Density: 1})
	g := played(t, "break-down", theEnd)
	u.Playtest(g)
	u.tick()
	u.Open.Results(g)
	u.tick()
	if results, _ := u.Folder.Results(); len(results) > 0 || len(u.buttons("Next episode")) > 0 {
		t.Errorf("the record has %+v, or the credits lead on", results)
	}
}

func TestAnEditedEpisodeLeavesItsResultsBehind(t *testing.T) {
	slowtest.Skip(t)
	u := launchMenus(t, store.Folder(t.TempDir()))
	u.drop(putFile(t, u.Folder.Episodes(), "own.toml", retitled("Own")))
	u.start(gamecore.Side(0))
	playOn(t, u.game, theEnd)
	u.Open.Results(u.game)
	for text, kept := range map[string]bool{retitled("Renamed"): true, strings.Replace(retitled("Own"), "share = 100", "share = 90", 1): false} {
		u.Open.Title()
		u.drop(putFile(t, u.Folder.Episodes(), "own.toml", text))
		if shown := u.bestShown("Normal"); hasOutcome(shown) != kept {
			t.Errorf("%s shows %q", u.chosen(), shown)
		}
	}
}

func TestTheSearchIgnoresAccents(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	u.click("New game")
	u.write("Search", 0, "no éscape")
	u.wantChosen("No Escape")
}

func TestTheSeedIsAFieldThatCanBeCopiedAndPasted(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	clipboard := &ui.PrivateClipboard{Text: " 18446744073709551615\n"}
	u.Frame.Clipboard = clipboard
	chord := func(key ebiten.Key) {
		u.press(ebiten.KeyControl, key)
		u.drain()
	}
	u.click("New game", "Seed")
	chord(ebiten.KeyA)
	chord(ebiten.KeyV)
	u.press(ebiten.KeyEnter)

	u.click("Seed")
	chord(ebiten.KeyA)
	chord(ebiten.KeyX)
	if clipboard.Text != "18446744073709551615" {
		t.Errorf("%q was cut", clipboard.Text)
	}
	u.typeKey(ebiten.KeyN, "n")
	u.press(ebiten.KeyEnter)
	u.wantChosen("Break Down")
	u.start(survivors)
	if seed := u.game.Setup().Seed; seed != math.MaxUint64 {
		t.Errorf("after a letter was refused, the seed is %d", seed)
	}
}
