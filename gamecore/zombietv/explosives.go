package zombietv

import (
	"fmt"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

const (
	placeExplosive gamecore.Verb = "place-explosive"

	longestFuse = 3
	// heartRadius is that of the inner, 3" template.
	heartRadius = 1500
)

// fuse is a High Explosive that has been set.
type fuse struct {
	Item   gamecore.ItemID  `json:"item"`
	By     gamecore.ModelID `json:"by"`
	Weapon catalogue.Weapon `json:"weapon"`
	// Turn is the one in which it goes off, as its owner's action phase ends.
	Turn int `json:"turn"`
}

func (u unit) explosive() (slot, bool) {
	for i, at := range u.working() {
		if at.Is(catalogue.Placed) {
			return i, true
		}
	}
	return 0, false
}

func placeExplosiveOrder() order {
	return order{
		verb: placeExplosive, kind: gamecore.UseOrder, rule: "high-explosive", actions: 1,
		help: "One action: set the charge down here. It goes off that many turns from now, as your action phase ends.",
		offer: func(_ *game, u unit, o *offers) {
			if _, ok := u.explosive(); ok {
				for turns := 1; turns <= longestFuse; turns++ {
					o.add(fmt.Sprintf("Set %d-turn fuse", turns), gamecore.Answer{Variant: strconv.Itoa(turns)})
				}
			}
		},
		check: func(_ *game, u unit, a gamecore.Answer) gamecore.Refusal {
			if _, ok := u.explosive(); !ok {
				return "It has no explosive."
			}
			if turns, err := strconv.Atoi(a.Variant); err != nil || turns < 1 || turns > longestFuse {
				return "A fuse lasts one, two or three turns."
			}
			return ""
		},
		do: func(g *game, u unit, a gamecore.Answer) {
			i, _ := u.explosive()
			turns, _ := strconv.Atoi(a.Variant)
			u.UsedUp |= 1 << i
			f := fuse{gamecore.ItemID(len(g.Board.Items) + 1), u.ID, u.Attacks[i].Weapon, g.Board.Turn + turns}
			g.Fuses = append(g.Fuses, f)
			g.Emit(gamecore.Event{
				Kind: gamecore.ItemChanged, Model: u.ID, Value: f.Turn, Rule: "high-explosive", Text: "{model} sets a charge to go off in turn {value}.",
				Item: &gamecore.Item{ID: f.Item, Name: fmt.Sprintf("Charge, turn %d", f.Turn), Style: "dynamite", At: u.Base.At, Level: u.Base.Level},
			})
		},
		preview: func(g *game, u unit, _ gamecore.Answer) gamecore.Preview {
			i, _ := u.explosive()
			t := template(u.Base, u.Attacks[i].BlastRadius())
			return gamecore.Preview{
				Title: u.Attacks[i].Name, Template: &gamecore.Template{At: t.At, Radius: t.Radius, Under: g.under(t)},
				Warnings: []string{"It hurts anyone still under the template when it goes off."},
			}
		},
	}
}

// burnFuses sets off a side's charges whose time has come.
func (g *game) burnFuses(side gamecore.Side) {
	due := func(f fuse) bool { return f.Turn <= g.Board.Turn && g.Unit(f.By).Side == side }
	for _, f := range g.Fuses {
		if due(f) {
			g.detonate(f)
		}
	}
	g.Fuses = slices.DeleteFunc(g.Fuses, due)
}

func (g *game) detonate(f fuse) {
	item := *g.Board.Item(f.Item)
	item.Gone = true
	g.Emit(gamecore.Event{Kind: gamecore.ItemChanged, Item: &item, Rule: "high-explosive", Text: "The charge goes off."})
	t := template(item.Base(), f.Weapon.BlastRadius())
	h := harm{side: g.Unit(f.By).Side, str: f.Weapon.Str, dice: 1}
	g.blast(t, f.Weapon.ID, g.under(t), h, func(v unit) int {
		d := gamecore.D3
		if physics.Within(template(t, heartRadius), v.Base, 0) {
			d = gamecore.D6
		}
		hits := numberTest(h.side, d, gamecore.Term{Rule: "high-explosive", Text: "Hits taken"}, int(d))
		hits.against = v.ID
		hits.intro = "{target}:"
		hits.unwanted = v.Side == h.side
		return g.roll(&hits).total
	})
}
