package battle

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/render"
	"deadair/scenes/internal/ui"
)

// nightShift returns the test's story under some rules.
func nightShift(t testing.TB, rules maps.RulesID) *maps.Episode {
	t.Helper()
	table := must(os.ReadFile("testdata/night-shift.toml"))(t)
	sides := must(os.ReadFile("testdata/casts/" + string(rules) + ".toml"))(t)
	text := strings.Replace(string(table), `"RULES"`, strconv.Quote(string(rules)), 1) + string(sides)
	return must(maps.Parse("night-shift.toml", []byte(text)))(t).Episode
}

func gameOf(t testing.TB, e *maps.Episode, horde gamecore.Level) *gamecore.Game {
	t.Helper()
	return must(gamecore.New(must(rulesets.All().For(e))(t), gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Human, horde), Seed: 3}))(t)
}

// saying returns a rig that has come to the first of some opening lines.
func saying(t *testing.T, lines ...maps.Action) *rig {
	e := nightShift(t, "zombietv")
	e.Triggers[0].Do = lines
	r := newRigAt(t, gameOf(t, e, gamecore.Scripted), smallScale)
	r.deploying()
	r.press(ui.Confirm)
	r.tickUntil("somebody spoke", func() bool {
		r.waitForComputer()
		return r.shown.Animator.Announcement != nil
	})
	return r
}

func line(by maps.Who, text string) maps.Action {
	return maps.Action{Kind: maps.DoSay, Who: by, Text: text}
}

func (r *rig) said() string {
	if r.shown.Animator.Announcement == nil {
		return ""
	}
	return r.shown.Animator.Announcement.Name
}

func (r *rig) logged(text string) bool {
	return slices.ContainsFunc(r.shown.Animator.Log, func(e render.LogEntry) bool { return strings.Contains(e.Line.String(), text) })
}

func TestEachLineWaitsForAClickAndEscapeSkipsTheRest(t *testing.T) {
	r := saying(t, line("guard", "One."), line("", "Two."), line("cop", "Three {model}."), line("guard", "Four <b>."))
	r.click(r.panels.Viewport.Centre())
	if r.said() != "Two." {
		t.Errorf("a click led to %q", r.said())
	}
	r.press(ui.Skip)
	if r.said() != "Three {model}." || r.logged("Four") {
		t.Errorf("Space led to %q, and the log %v", r.said(), r.shown.Animator.Log)
	}
	r.press(ui.Cancel)
	if r.said() != "" || r.menu.IsOpen() {
		t.Errorf("Esc led to %q, and the menu is open: %v", r.said(), r.menu.IsOpen())
	}
	for _, want := range []string{"Mr Okafor: “One.”", "Two.", "“Three {model}.”", "“Four <b>.”"} {
		if !r.logged(want) {
			t.Errorf("the log lacks %s", want)
		}
	}
}

func TestAnyLineIsShownWholeAndCoversNoButton(t *testing.T) {
	var lines []maps.Action
	for _, text := range []string{"No.", strings.Repeat("They are in the walls. ", 21), strings.Repeat("W", 500), "One\ntwo\tthree"} {
		lines = append(lines, line("guard", text), line("", text))
	}
	r := saying(t, lines...)
	f := r.app.Frame
	for _, l := range lines {
		r.shown.Camera.Snap()
		r.tick()
		before := len(f.Truncated())
		place := r.marks.Labels().ShowAnnouncement(f, r.announcementRoom(), r.shown.Sides)
		room := r.panels.Viewport.Inset(-1, -1)
		if r.said() != l.Text || len(f.Truncated()) > before || !room.Contains(place.Min()) || !room.Contains(place.Max()) {
			t.Errorf("%.20q is at %v in %v, and %q is cut short", r.said(), place, room, f.Truncated()[before:])
		}
		for _, b := range f.Buttons() {
			if place.Overlaps(b.Rect) {
				t.Errorf("%.20q covers %q", l.Text, b.Label)
			}
		}
		if speaker := r.shown.Animator.Speaker(r.shown.Animator.Announcement); speaker != nil && len(l.Text) < 100 {
			at := r.shown.Camera.ToScreen(speaker.Base.At)
			if place.Contains(at) || !place.Inset(-50, -50).Contains(at) {
				t.Errorf("%q is at %v, and its speaker at %v", l.Text, place, at)
			}
		}
		r.press(ui.Skip)
	}
}

func TestLinesSpokenBeforeTheFirstQuestionAreNotMissed(t *testing.T) {
	e := nightShift(t, "zombietv")
	g := must(ai.StartAt(must(rulesets.All().For(e))(t), gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Human, gamecore.Scripted), Seed: 3}, 2))(t)
	if r := newRigAt(t, g, smallScale); r.said() != "" {
		t.Errorf("turn 2 opens with %q, from turn 1", r.said())
	}
	e.Triggers[0].When = []maps.Condition{{Kind: maps.IfTurn, Number: 2}}
	g = must(ai.StartAt(g.Rules(), gamecore.Setup{Episode: e, Seats: g.Setup().Seats, Seed: 3}, 2))(t)
	if r := newRigAt(t, g, smallScale); r.said() != "The depot, ten past two." {
		t.Errorf("turn 2 opens with %q", r.said())
	}
}

func (r *rig) objectiveTitles() (titles []string) {
	for _, o := range r.shown.Scoreboard().Objectives {
		titles = append(titles, o.Title())
	}
	return titles
}

func TestHotseatShowsNeitherPlayerASecret(t *testing.T) {
	e := nightShift(t, "zombietv")
	e.Switches[0].At = spotAt(30, 2) // so that the secret is still one after a turn
	e.Items[1].HiddenIn = []maps.ID{"far"}
	e.Searches = append(e.Searches, maps.Search{ID: "far", Name: "The far end", In: "far-end"})
	r := newRigAt(t, gameOf(t, e, gamecore.Human), smallScale)
	r.app.Settings.Speed = 100
	for _, side := range []gamecore.Side{living, horde} {
		r.acting(side)
		if got := r.objectiveTitles(); !slices.Equal(got, []string{"Start the generator", "Find the gate keys"}) || r.logged("Get two out") {
			t.Errorf("side %d is told of %q", side, got)
		}
		if slices.ContainsFunc(r.shown.Goal().Marks, func(m gamecore.Mark) bool { return m.Label == "Gate keys" }) {
			t.Errorf("side %d is shown where the keys are", side)
		}
		if _, shown := r.button(func(b ui.Button) bool { return b.Label == "Start the generator" }); shown != (side == living) {
			t.Errorf("side %d has the survivors' objective over the table: %v", side, shown)
		}
	}
}

func TestManyLongObjectivesLeaveRoomForTheTable(t *testing.T) {
	e := nightShift(t, "zombietv")
	for i := range 30 {
		e.Objectives = append(e.Objectives, maps.Objective{
			ID: maps.ID(fmt.Sprint("more-", i)), Side: "survivors", Text: strings.Repeat("Hold on. ", 1+i), When: []maps.Condition{{Kind: maps.IfTurn, Number: 9}},
		})
	}
	r := newRigAt(t, gameOf(t, e, gamecore.Scripted), smallScale)
	r.deploying()
	more, ok := r.button(func(b ui.Button) bool { return strings.HasSuffix(b.Label, " more") })
	if !ok || r.panels.Viewport.H < 380 || more.Rect.Max().Y > r.panels.Sheet.Y || r.panels.Sheet.H < 300 {
		t.Fatalf("the table has %v, and the rest are under %+v", r.panels.Viewport, more)
	}
	r.click(more.Rect.Centre())
	if !r.columns.Briefing.Open {
		t.Fatal("the briefing did not open")
	}
	r.press(ui.Cancel)
	if r.paused() {
		t.Error("Esc did not go back to the game")
	}
}

func TestOnlyAPlaytestTellsWhatTheStoryWaitsFor(t *testing.T) {
	g := gameOf(t, nightShift(t, "zombietv"), gamecore.Scripted)
	r := newRigAt(t, g, smallScale)
	if r.columns.StoryPanel != nil {
		t.Fatal("an ordinary game tells its secrets")
	}
	r.app.Open.Battle = func(g *gamecore.Game) {
		r.Scene = New(r.app, g)
		r.app.Show(r.Scene)
	}
	r.app.Playtest(g)
	r.acting(living)
	var got []string
	for _, row := range r.columns.StoryPanel.Rows()[:8] {
		got = append(got, fmt.Sprint(row.Ticked, " ", row.Text))
	}
	e := g.Setup().Episode
	condition := func(trigger, i int) string {
		return sentence.New(g.Rules(), e).Condition(&e.Triggers[trigger].When[i]).Capitalised().String()
	}
	want := []string{
		"false Triggers: 1 of 3 fired", "true Opening", "false Fired on turn 1.",
		"false Power", "false " + condition(1, 0),
		"false The alarm goes off", "false " + condition(2, 0) + " (1/4)", "true " + condition(2, 1),
	}
	if !slices.Equal(got, want) {
		t.Errorf("the panel lists %q", got)
	}
	r.clickButton("Model")
	if r.columns.StoryPanel.Open {
		t.Error("the panel does not give way to the sheet")
	}
}
