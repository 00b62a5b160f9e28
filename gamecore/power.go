package gamecore

// Empowered is a referee in whose game a side can act out of turn without a card.
type Empowered interface {
	// Powers lists those that a side has left. The options that use one have its Rule.
	Powers(Side) []Note
}

// Powers lists what a side could do out of turn, besides playing cards.
func (g *Game) Powers(side Side) []Note {
	if e, ok := g.now.(Empowered); ok {
		return e.Powers(side)
	}
	return nil
}
