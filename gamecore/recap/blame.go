package recap

import "deadair/gamecore"

// blame follows the attacks in progress. A wound's event does not say who
// dealt it, so that is read from the attacks that lead up to it.
type blame struct {
	// attackers holds who last attacked each model.
	attackers map[gamecore.ModelID]gamecore.ModelID
	// shooter is blamed for those who were not aimed at: under a blast, or in the way.
	shooter gamecore.ModelID
}

// follow takes in an event, before it is applied to the board.
func (f *blame) follow(b *gamecore.Board, e *gamecore.Event) {
	switch e.Kind {
	case gamecore.PhaseBegan, gamecore.Moved, gamecore.Fired:
		f.end()
	case gamecore.Marked:
		if e.Tokens.Has(gamecore.Spent) && !b.Model(e.Model).Tokens.Has(gamecore.Spent) {
			f.end()
		}
	case gamecore.Shot:
		f.attackers[e.Target], f.shooter = e.Model, e.Model
	case gamecore.Blasted:
		clear(f.attackers)
		if e.Model != 0 {
			f.shooter = e.Model
		}
	case gamecore.Struck, gamecore.Rolled:
		f.attackers[e.Target] = e.Model
	default:
	}
}

func (f *blame) end() {
	clear(f.attackers)
	f.shooter = 0
}

// culprit returns who is to blame for a wound on a model, or zero if no other model is.
func (f *blame) culprit(victim gamecore.ModelID) gamecore.ModelID {
	by, attacked := f.attackers[victim]
	if !attacked {
		by = f.shooter
	}
	if by == victim {
		return 0
	}
	return by
}
