package scenes

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

const shortWave = "testdata/short-wave.toml"

// beginSeason begins a built-in season or a file, and stops before its first episode.
func (u *user) beginSeason(idOrPath string) {
	u.t.Helper()
	u.Open.NewSeason(idOrPath)
	u.drain()
	u.click("Begin the season")
}

// finishEpisode plays the game that was last started to its end, and goes on from its credits.
func (u *user) finishEpisode() {
	u.t.Helper()
	g := u.game.Clone()
	playOn(u.t, g, theEnd)
	u.Open.Results(g)
	u.tick()
	u.click("On with the season")
}

// savedSeason reads the season that was last changed.
func (u *user) savedSeason() *season.Season {
	u.t.Helper()
	entries, _ := u.Folder.ListSeasons()
	summary, err := store.SkimSeason(entries[0])
	if err != nil {
		u.t.Fatal(err)
	}
	return u.Folder.OpenSeason(u.Rulesets, summary.ID).Season
}

// beginSeeded is beginSeason with a fixed seed, so that every run of a test has the same games.
func (u *user) beginSeeded(idOrPath string) {
	u.t.Helper()
	file, err := maps.OpenSeason(idOrPath)
	if err != nil {
		u.t.Fatal(err)
	}
	plan := season.Plan{ID: gamecore.SeasonID(rand.Uint64()), Title: file.Season.Title, Seed: 1, Script: file.Season}
	rules, _ := u.Rulesets.For(file.Season.Chapters[0].Episode)
	rules = rules.For(file.Season.Chapters[0].Episode)
	plan.Seats = gamecore.Seats(slices.Repeat([]gamecore.Level{gamecore.Scripted}, len(rules.Sides()))...)
	plan.Seats[rules.(gamecore.Campaign).CastSide()].Level = gamecore.Human
	s, err := season.New(u.Rulesets, plan)
	if err == nil {
		err = u.Folder.AddSeason(s)
	}
	if err != nil {
		u.t.Fatal(err)
	}
	u.Open.Season(s.ID)
	u.tick()
}

func TestALinedUpSeasonWaitsWhileOtherGamesArePlayedAndAcrossRuns(t *testing.T) {
	slowtest.Skip(t)
	folder, window := store.Folder(t.TempDir()), ui.Input{Window: ui.MinWindow().Mul(smallScale), Density: 1}
	u := launch(t, folder, window)
	u.click("Seasons", "Line up episodes")
	u.drain()
	u.write("Title", len("Season One"), "Ζόμπι и café")
	u.click("Break Down", "The Dead Will Rise", "The Cabin In The Woods", "Episode 2", "Easy", "Begin the season", "Play episode 1")
	first := u.game.Clone()
	playOn(t, first, 1)
	u.StartGame(first)
	for range 2 {
		u.StartGame(played(t, "scavenge", 1))
	}
	u.quit()

	u = launch(t, folder, window)
	u.click("Seasons")
	u.drain()
	u.click("Ζόμπι и café", "Carry on", "Carry on episode 1")
	if u.game.Digest() != first.Digest() || first.Setup().Seats[1].Level != gamecore.Random {
		t.Fatal("the episode did not carry on where it was left, or against whom")
	}
	// It is given up, which leaves some alive, and the window is closed before the credits.
	first = u.game.Clone()
	if err := first.Answer(gamecore.Answer{Verb: gamecore.Concede}); err != nil {
		t.Fatal(err)
	}
	u.StartGame(first)
	u.quit()

	u = launch(t, folder, window)
	u.click("Continue the season", "Tonight", "Play episode 2")
	if setup := u.game.Setup(); setup.Episode.Title != "The Cabin In The Woods" || setup.Season.Number != 2 {
		t.Errorf("the second episode is %q, as %+v", setup.Episode.Title, setup.Season)
	}
}

// reach presses Tab and Enter as a player would, to use the button with a label.
func (u *user) reach(label string) {
	u.t.Helper()
	for range 100 {
		if u.Frame.Focused().Label == label {
			u.press(ebiten.KeyEnter)
			return
		}
		u.press(ebiten.KeyTab)
	}
	u.t.Fatalf("Tab does not reach %q", label)
}

// anUpgrade finds one that somebody can afford.
func anUpgrade(t *testing.T, s *season.Season) (season.Regular, gamecore.Preparation) {
	t.Helper()
	for _, who := range s.Who(gamecore.Alive) {
		for _, p := range s.Preparations(who.ID) {
			if p.Kind == gamecore.Upgrade && p.WhyNot == "" {
				return who, p
			}
		}
	}
	t.Fatal("nobody can afford an upgrade")
	return season.Regular{}, gamecore.Preparation{}
}

func TestBetweenEpisodesEveryChoiceIsMadeByKeyAndSavedAtOnce(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	u.beginSeeded(shortWave)
	u.press(ebiten.KeyEnter)
	u.finishEpisode()
	u.press(ebiten.KeyEnter)
	u.reach("Look for a doctor")
	if at := u.savedSeason().At; at != "" {
		t.Fatalf("picking a poster has already led to %q", at)
	}
	u.press(ebiten.KeyEnter)
	if at := u.savedSeason().At; at != "visiting-hours" {
		t.Fatalf("the season is at %q", at)
	}

	s := u.savedSeason()
	who, upgrade := anUpgrade(t, s)
	u.reach(who.Name)
	u.reach(upgrade.Text)
	if done := u.savedSeason().Decisions(); len(done) != 1 || done[0].ID != upgrade.ID || done[0].Member != who.ID {
		t.Fatalf("the decisions are %+v", done)
	}
	u.reach("Take back")
	if done := u.savedSeason().Decisions(); len(done) != 0 {
		t.Fatalf("the decisions are still %+v", done)
	}
	u.reach("Choose for me")
	u.reach("Sit this one out")
	u.quit()

	u = launchMenus(t, u.Folder)
	u.press(ebiten.KeyEnter)
	u.press(ebiten.KeyEnter)
	if in := u.game.Setup().Season; in.Number != 2 || in.Resting[0].ID != who.ID || len(u.savedSeason().Decisions()) == 0 {
		t.Errorf("the episode is %+v", in)
	}
	u.Open.Season(s.ID)
	u.press(ebiten.KeyDigit2)
	for _, label := range []string{"Choose for me", "Sit this one out"} {
		if b := u.button(label, 0); !strings.Contains(b.Refusal, "has begun") {
			t.Errorf("under an episode, %q says %q", label, b.Refusal)
		}
	}
}

func TestASecondWindowIsBroughtUpToDateAndUndoesNothing(t *testing.T) {
	first := launchMenus(t, store.Folder(t.TempDir()))
	first.beginSeeded(shortWave)
	second := launchMenus(t, first.Folder)
	second.click("Continue the season", "The cast")
	first.click("Play episode 1")
	first.finishEpisode()
	second.click("Sit this one out")
	second.await("What next?")
	if s := second.savedSeason(); s.Aired() != 1 {
		t.Errorf("%d episodes have been played", s.Aired())
	}
}

func TestThePlayersOwnSeasonsAreOfferedAndAFaultyOneGivesItsLine(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	text, _ := os.ReadFile(shortWave)
	for name, data := range map[string]string{"good.toml": string(text), "bad.toml": strings.Replace(string(text), `to = "sign-off"`, `to = "nowhere"`, 1)} {
		if err := store.Replace(filepath.Join(u.Folder.Episodes(), name), []byte(data)); err != nil {
			t.Fatal(err)
		}
	}
	u.click("Play the serial")
	u.drain()
	u.click("bad.toml")
	line := 1 + strings.Count(string(text[:strings.Index(string(text), `to = "sign-off"`)]), "\n")
	if why := u.button("Begin the season", 0).Refusal; !strings.Contains(why, fmt.Sprintf("bad.toml:%d", line)) {
		t.Errorf("the faulty season says %q", why)
	}
	var edited string
	u.Open.SeasonEditor = func(path string) { edited = path }
	u.click("Edit this one")
	if filepath.Base(edited) != "bad.toml" {
		t.Errorf("the editor was given %q", edited)
	}
	u.click("Short Wave", "Hard", "Begin the season", "Play episode 1")
	if setup := u.game.Setup(); setup.Episode.Title != "We Interrupt This Programme" || setup.Seats[1].Level != gamecore.Planner {
		t.Errorf("the game is of %q, with the seats %v", setup.Episode.Title, setup.Seats)
	}
}

func TestASeasonOfTheFirstFormatGoesOnInTheWindow(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "seasons"), os.DirFS("internal/store/testdata/format-1/seasons")); err != nil {
		t.Fatal(err)
	}
	u := launchMenus(t, store.Folder(dir))
	u.click("Continue the season")
	for _, tab := range []string{"Previously", "The cast", "The season", "Tonight"} {
		u.click(tab)
		screenCheck{user: u}.audit(tab)
	}
	u.click("Carry on episode 2")
	u.finishEpisode()
	if s := u.savedSeason(); s.Aired() != 2 {
		t.Errorf("%d episodes have been played", s.Aired())
	}
}

func TestALineUpFindsOneEpisodeAmongMany(t *testing.T) {
	slowtest.Skip(t)
	u := launchMenus(t, store.Folder(t.TempDir()))
	e := maps.Builtin()[0].Episode
	for n := range 130 {
		e.Title = fmt.Sprintf("Mine, number %03d", n)
		data, _ := e.Encode()
		if err := store.Replace(filepath.Join(u.Folder.Episodes(), fmt.Sprint(n, ".toml")), data); err != nil {
			t.Fatal(err)
		}
	}
	u.click("Seasons", "Line up episodes")
	u.drain()
	u.write("Search", 0, "077 mine")
	screenCheck{user: u}.audit("line-up")
	u.click("Mine, number 077", "Begin the season", "Play episode 1")
	if title := u.game.Setup().Episode.Title; title != "Mine, number 077" {
		t.Errorf("the episode is %q", title)
	}
}
