package pulp

import (
	"slices"

	"deadair/gamecore"
)

const experienceCard = "Experience"

var rewardCards = []string{experienceCard, "Backup", "Gear", "Contact", "Tip"}

// extra is what a major plot point brings besides its card.
type extra string

const (
	vehicle  extra = "a vehicle"
	gadget   extra = "a gadget"
	supplies extra = "medical supplies"

	driveOff gamecore.Verb = "drive-off"
)

// claimRewards settles what a plot point holds, the first time that it is taken.
func (u unit) claimRewards(p *plot) {
	g := u.g
	if p.Found {
		return
	}
	p.Found = true
	left := slices.DeleteFunc(slices.Clone(rewardCards), func(card string) bool {
		return slices.ContainsFunc(g.Plots, func(p plot) bool { return p.Reward == card })
	})
	if len(left) > 0 {
		p.Reward = left[g.Step.Roll(gamecore.Die(len(left)))-1]
		g.note(u, "rewards", "Its reward is +1 "+p.Reward+".")
	}
	if !p.Major {
		return
	}
	p.Extra = [...]extra{"", "", "", vehicle, gadget, supplies}[u.rollOn("major-plot-point", "What else is there")-1]
	if p.Extra == "" {
		u.meetStranger()
	} else {
		g.note(u, "major-plot-point", "{model} also finds "+string(p.Extra)+".")
	}
}

func (u unit) carries(e extra) bool {
	return slices.ContainsFunc(u.plots(), func(it gamecore.Item) bool { return u.g.Plots[it.ID-1].Extra == e })
}

func driveOrder() order {
	return order{
		Verb: driveOff, Kind: gamecore.UseOrder, Label: "Drive away", Rule: "major-plot-point", Help: "An action. Leave the table for good, with all that you hold.",
		Forms: func(u unit) []gamecore.Answer {
			if !u.carries(vehicle) {
				return nil
			}
			return []gamecore.Answer{{}}
		},
		Check: func(u unit, _ gamecore.Answer) gamecore.Refusal { return u.mayAct() },
		Do:    func(u unit, _ gamecore.Answer) { u.pose(gamecore.Escaped, "major-plot-point", "{model} drives away.") },
	}
}
