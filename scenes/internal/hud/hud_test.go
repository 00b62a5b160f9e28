package hud

import (
	"slices"
	"testing"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/render"
	"deadair/scenes/internal/ui"
)

const (
	living gamecore.Side = iota
	dead
)

// watching returns an empty board under the rules of an episode.
func watching(t *testing.T, episode string) Game {
	t.Helper()
	file, err := maps.Open(episode)
	if err != nil {
		t.Fatal(err)
	}
	rules, err := rulesets.All().For(file.Episode)
	if err != nil {
		t.Fatal(err)
	}
	return Watch(rules, render.NewAnimator(rules.Sides(), file.Episode.Layout()))
}

func (g Game) add(n int, side gamecore.Side, profile maps.ProfileID, posture gamecore.Posture) {
	for range n {
		b := g.board()
		m := gamecore.Model{ID: gamecore.ModelID(len(b.Models) + 1), Side: side, Name: string(profile), Profile: profile, Posture: posture, Hits: 1, MaxHits: 1}
		b.Models = append(b.Models, m)
	}
}

func TestAPitIsNoZombieAndTheSlainAreNotDown(t *testing.T) {
	g := watching(t, "plague-pits")
	g.add(9, living, "archer", gamecore.Standing)
	g.add(2, living, "archer", gamecore.Body)
	g.add(1, dead, "plague-pit", gamecore.Standing)
	g.add(1, dead, "plague-pit", gamecore.Body)
	g.add(4, dead, "zombie", gamecore.Standing)
	g.add(3, dead, "zombie", gamecore.Body)
	if got := []string{g.Strength(living), g.Strength(dead)}; !slices.Equal(got, []string{"9 up, 2 slain", "4 up"}) {
		t.Errorf("the sides are counted as %q", got)
	}
	rows := g.Squads(dead)
	if len(rows) != 3 || g.Glossary.Posture(g.board().Model(rows[1].Models[0])).Text != "closed" || len(rows[2].Models) != 4 {
		t.Errorf("the dead are listed as %+v", rows)
	}
}

func TestZombiesThatMayGetUpAreCountedAsDown(t *testing.T) {
	g := watching(t, "break-down")
	g.add(4, dead, "zombie", gamecore.Standing)
	g.add(3, dead, "zombie", gamecore.Body)
	if got := g.Strength(dead); got != "4 up, 3 down" {
		t.Errorf("they are counted as %q", got)
	}
}

func TestFourHundredModelsFitTheRosterWithTheRarestFirst(t *testing.T) {
	g := watching(t, "break-down")
	g.add(6, living, "cop", gamecore.Standing)
	g.add(380, dead, "zombie", gamecore.Standing)
	g.add(12, dead, "zombie-dog", gamecore.Standing)
	g.add(2, dead, "leader", gamecore.Standing)
	room := ui.Rect{W: RosterWidth, H: 300}
	f := ui.NewFrame()
	f.Tick(ui.Input{Window: ui.MinWindow(), Density: 1}, time.Second, func() {
		Roster{Game: g, Viewer: dead, Actions: func(id gamecore.ModelID) int { return int(id % 2) }}.Show(f, room, new(ui.ScrollState))
	})
	var rows []string
	for _, b := range f.Buttons() {
		if b.Rect.W > RosterWidth/2 && room.Contains(b.Rect.Max()) {
			rows = append(rows, b.Label)
		}
	}
	if len(rows) != 9 || rows[0] != "Zombie Leaders" || rows[2] != "Zombies" || len(f.Truncated()) > 0 {
		t.Errorf("the rows are %q, and %q are cut short", rows, f.Truncated())
	}
}

func TestOnlyTermsAreLinks(t *testing.T) {
	g := watching(t, "break-down")
	roll := &gamecore.Roll{Term: gamecore.Term{Rule: "shooting", Text: "Rifle"}, Need: 4, Faces: []gamecore.Face{5}}
	for _, c := range []struct {
		event gamecore.Event
		links []string
	}{
		{gamecore.Event{Rule: "barricades", Text: "Ted adds a barricade to the door."}, []string{"barricade"}},
		{gamecore.Event{Rule: "event-cards", Text: "Each side is dealt 4 Event cards."}, []string{"Event cards"}},
		{gamecore.Event{Rule: "scavenge-cards", Text: "Ted takes the Revolver."}, nil},
		{gamecore.Event{Rule: "shooting", Text: "Ted:", Roll: roll}, []string{"Rifle 4+"}},
		{gamecore.Event{Roll: roll}, []string{"Rifle 4+"}},
	} {
		line := g.board().Narrate(&c.event)
		var links []string
		var text string
		for _, term := range g.terms(render.LogEntry{Line: line, Roll: c.event.Roll}) {
			text += term.Text
			if term.Rule != "" {
				links = append(links, term.Text)
			}
		}
		if text != line.String() || !slices.Equal(links, c.links) {
			t.Errorf("%q is shown as %q, with the links %q", line, text, links)
		}
	}
}

func TestRollsAgainstNobodyAreFolded(t *testing.T) {
	minor := render.LogEntry{Kind: gamecore.Rolled, Roll: &gamecore.Roll{}}
	attack := render.LogEntry{Kind: gamecore.Rolled, Target: 2, Roll: &gamecore.Roll{}}
	entries := []render.LogEntry{minor, minor, minor, attack, minor, {Kind: gamecore.Wounded}, minor, minor}
	if got, want := foldTrivia(entries, nil), []logRow{{0, 3}, {3, 0}, {4, 0}, {5, 0}, {6, 2}}; !slices.Equal(got, want) {
		t.Errorf("the rows are %v, want %v", got, want)
	}
	if got := foldTrivia(entries, []int{0}); len(got) != 7 {
		t.Errorf("with the first run unfolded, the rows are %v", got)
	}
}

func TestThePlanIsBlueByNight(t *testing.T) {
	grass := func(night bool) (green, blue float64) {
		const green0, blue0 = 130, 60
		brightness, veil := planLight(night)
		keep := 1 - float64(veil.A)/255
		return green0*brightness*keep + float64(veil.G), blue0*brightness*keep + float64(veil.B)
	}
	if green, blue := grass(true); blue <= green {
		t.Errorf("by night grass has %.0f of green and %.0f of blue", green, blue)
	}
	if green, blue := grass(false); blue >= green {
		t.Errorf("by day grass has %.0f of green and %.0f of blue", green, blue)
	}
}

func TestTheOpenLogShowsOnlyWholeEntries(t *testing.T) {
	g := watching(t, "break-down")
	f := ui.NewFrame()
	long := render.LogEntry{Line: gamecore.Line{{Text: "Zombie Dog 1 tears a barricade from the front door of the cabin."}}}
	entries := []render.LogEntry{long, long, long}
	rows := foldTrivia(entries, nil)
	height := g.rowHeight(f, entries, rows[0], 150)
	line := ui.Plain(12).Leading()
	for room, want := range map[float64]int{line: 2, height + logGap + line: 2, 2*height + logGap: 1, 9 * height: 0} {
		if got := g.firstThatFits(f, entries, rows, ui.Rect{W: 150, H: room}); got != want {
			t.Errorf("in a height of %v, entries of %v are shown from %d, want %d", room, height, got, want)
		}
	}
}

func TestAnAbridgedRollKeepsItsOutcome(t *testing.T) {
	g := watching(t, "break-down")
	charge := gamecore.Modifier{Term: gamecore.Term{Text: "charge"}, Value: 1}
	roll := &gamecore.Roll{Term: gamecore.Term{Text: "Brawl"}, Need: 4, Modifiers: []gamecore.Modifier{charge}, Faces: []gamecore.Face{2, 1}, Outcome: "missed"}
	line := g.board().Narrate(&gamecore.Event{Text: "Ted attacks.", Roll: roll})
	if got := abridged(render.LogEntry{Line: line, Roll: roll}).Line.String(); got != "Ted attacks. Brawl: missed" {
		t.Errorf("%q is abridged to %q", line, got)
	}
}

func TestTheLogColoursRollsInTheColourBlindPalette(t *testing.T) {
	g := watching(t, "break-down")
	g.add(1, living, "survivor", gamecore.Standing)
	hit := render.LogEntry{Roll: &gamecore.Roll{By: 1, Need: 4, Faces: []gamecore.Face{5}, Outcome: "hit", Success: true}}
	f := ui.NewFrame()
	usual := g.styleOf(f, hit).Colour
	f.ColourBlind = true
	if g.styleOf(f, hit).Colour == usual {
		t.Errorf("good news is %v in either palette", usual)
	}
}

func TestACastThatHasGatheredGuestsIsStillListedByName(t *testing.T) {
	g := watching(t, "break-down")
	g.add(7, living, "survivor", gamecore.Standing)
	g.add(3, living, "survivor", gamecore.Bystander)
	if rows := g.Squads(living); len(rows) != 10 {
		t.Errorf("they are listed as %+v", rows)
	}
}
