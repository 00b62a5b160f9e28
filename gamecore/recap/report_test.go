package recap_test

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/recap"
	"deadair/maps"
	"deadair/physics"
)

func TestAReportSaysWhatTheEnemyDid(t *testing.T) {
	door := maps.Terrain{Piece: physics.Piece{Kind: physics.Door, Points: []physics.Point{{}, {X: physics.Inch}}}, Name: "Back door"}
	layout := (&maps.Episode{Table: maps.Table{Width: 9 * physics.Inch, Depth: 9 * physics.Inch}, Terrain: []maps.Terrain{door}}).Layout()
	gate := func(g gamecore.Gate) gamecore.Event {
		g.Piece = 1
		return gamecore.Event{Kind: gamecore.GateChanged, Gate: &g}
	}
	card := func(place gamecore.CardPlace, text string) gamecore.Event {
		return gamecore.Event{Kind: gamecore.CardChanged, Text: text, Card: &gamecore.Card{ID: 1, Term: gamecore.Term{Text: "Sewer Rats"}, Side: 1, Place: place}}
	}
	before := []gamecore.Event{enter(ann, 0, "Ann", 0), enter(ghoul, 1, "Ghoul", 0), gate(gamecore.Gate{Barricades: 2})}
	phase := []gamecore.Event{{Kind: gamecore.PhaseBegan, Value: 1, Side: 1}}
	audience := recap.Audience{Layout: layout, IsFixture: func(m *gamecore.Model) bool { return m.Name == "Pit" }}
	blow := gamecore.Event{Kind: gamecore.Struck, Model: ghoul, Target: ann}
	for _, c := range []struct {
		events []gamecore.Event
		want   []string
	}{
		{[]gamecore.Event{{Kind: gamecore.Moved, Model: ghoul, Path: []physics.Point{{}}}}, []string{"1 moved, and none attacked you."}},
		{[]gamecore.Event{blow, blow}, []string{"2 attacks, and no wounds."}},
		{[]gamecore.Event{blow, {Kind: gamecore.Wounded, Model: ann, Value: 1}}, []string{"Wounded: Ann."}},
		{append(kill(ghoul, ann), enter(lateAnn, 1, "Ann", ann)), []string{"Ann fell.", "Ann rose with the dead."}},
		{[]gamecore.Event{gate(gamecore.Gate{Broken: true})}, []string{"Broke through the back door.", "Tore down 2 barricades."}},
		{[]gamecore.Event{enter(3, 1, "Pit", 0)}, []string{"Found: Pit."}},
		{slices.Concat([]gamecore.Event{enter(3, 0, "Guard", 0), enter(4, 0, "Guard", 0)}, kill(ghoul, 3), kill(ghoul, 4), kill(ghoul, ann)), []string{"2 Guards and Ann fell."}},
		{append([]gamecore.Event{enter(3, 2, "Rat", 0)}, kill(ghoul, 3)...), []string{"1 more arrived.", "Put out of action: Rat."}},
		{[]gamecore.Event{card(gamecore.InHand, "")}, nil},
		{[]gamecore.Event{card(gamecore.InHand, ""), card(gamecore.Discarded, "")}, []string{"Spent Sewer Rats as Luck."}},
		{[]gamecore.Event{blow, {Kind: gamecore.Posed, Model: ann, Posture: gamecore.Prone}}, []string{"Knocked down: Ann."}},
		{[]gamecore.Event{card(gamecore.Discarded, "{name} is played."), enter(3, 1, "Rat", 0)}, []string{"Played Sewer Rats.", "1 more arrived."}},
		{append(kill(ann, ghoul)[:2], gamecore.Event{Kind: gamecore.Posed, Model: ghoul, Posture: gamecore.Body}, gamecore.Event{Kind: gamecore.Posed, Model: ghoul, Posture: gamecore.Prone}),
			[]string{"1 got back up.", "They lost Ghoul."}},
	} {
		report := audience.Report(slices.Concat(before, phase, c.events), len(before))
		var got []string
		for _, news := range report.News {
			got = append(got, news.Text)
		}
		if !slices.Equal(got, c.want) || report.Enemy != 1 {
			t.Errorf("the report on side %d is %q, want %q", report.Enemy, got, c.want)
		}
	}
}
