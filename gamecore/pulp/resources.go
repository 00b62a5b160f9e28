package pulp

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

const resourcesRule gamecore.RuleID = "resources"

// What a league holds in common, in a season.
const (
	reputation      gamecore.StoreID = "reputation"
	backup          gamecore.StoreID = "backup"
	gear            gamecore.StoreID = "gear"
	contacts        gamecore.StoreID = "contacts"
	tips            gamecore.StoreID = "tips"
	medicalSupplies gamecore.StoreID = "medical-supplies"
	// warned is a Tip that has been spent on the next episode.
	warned gamecore.StoreID = "warned"
)

// storeOfCard has the store that each reward card but Experience adds to.
var storeOfCard = map[string]gamecore.StoreID{"Backup": backup, "Gear": gear, "Contact": contacts, "Tip": tips}

// mostReputationCards is the most that Reputation adds to the opening hand.
const mostReputationCards = 3

// calledIn is the store that counts the backup of a profile who will come to the next episode.
func calledIn(id maps.ProfileID) gamecore.StoreID { return gamecore.StoreID("backup-" + id) }

// Stores implements [gamecore.Campaign].
func (r campaign) Stores() []gamecore.Store { return r.book.stores() }

func (b *book) stores() []gamecore.Store {
	store := func(id gamecore.StoreID, name, detail string, ordered bool) gamecore.Store {
		return gamecore.Store{ID: id, Note: gamecore.Note{Term: gamecore.Term{Rule: resourcesRule, Text: name}, Detail: detail}, Ordered: ordered}
	}
	stores := []gamecore.Store{
		store(reputation, "Reputation", fmt.Sprintf("Each point is one more Fortune card at the start of every episode, up to %d.", mostReputationCards), false),
		store(backup, "Backup", "Calls in someone for one episode, at a point for each Level.", false),
		store(gear, "Gear", "A point gives one character a gadget for one episode.", false),
		store(contacts, "Contacts", "Each can be traded for a point of Backup or Gear.", false),
		store(tips, "Tips", "One makes an episode start with fewer zombies.", false),
		store(medicalSupplies, "Medical supplies", "Each brings back one character who is lost, as an episode ends.", false),
		store(warned, "Warned", "The next episode starts with fewer zombies.", true),
	}
	for _, id := range strangers[1:] {
		stores = append(stores, store(calledIn(id), b.Profile(id).Name+" called in", "Plays in the next episode, and then leaves.", true))
	}
	return stores
}

// stored is how much of a store a league has brought to this episode.
func (g *game) stored(side gamecore.Side, id gamecore.StoreID) int {
	if g.Season == nil || side != firstLeague {
		return 0
	}
	return g.Season.Stores[id]
}

// storesLeft are those that the league came with, less what was for this episode alone.
func (g *game) storesLeft() (left gamecore.Stores) {
	for _, store := range g.book().stores() {
		if !store.Ordered {
			left.Add(store.ID, g.stored(firstLeague, store.ID))
		}
	}
	return left
}

// collect adds the rewards of the league's plot points to its stores, and takes out the medical supplies that it has used.
func (g *game) collect(after *gamecore.Aftermath, cures int) {
	for _, it := range g.held(firstLeague) {
		p := &g.Plots[it.ID-1]
		if id, stored := storeOfCard[p.Reward]; stored {
			after.Stores.Add(id, 1)
			after.Notes = append(after.Notes, "+1 "+p.Reward+": a plot point's reward.")
		}
		if p.Extra == supplies {
			after.Stores.Add(medicalSupplies, 1)
			after.Notes = append(after.Notes, "+1 Medical supplies: found with the major plot point.")
		}
	}
	after.Stores.Add(medicalSupplies, -cures)
}

func (g *game) cardsForReputation(side gamecore.Side) int {
	return min(g.stored(side, reputation), mostReputationCards)
}

// mostBackup is the number of each kind who can be called in for one episode.
const mostBackup = 2

// callBackup brings on those whom a league has called in.
func (g *game) callBackup(side gamecore.Side) {
	for _, id := range strangers[1:] {
		for range min(g.stored(side, calledIn(id)), mostBackup) {
			u := g.Unit(g.AddModel(side, maps.Member{Profile: id, Count: 1}))
			u.record().Backup = true
			g.note(u, resourcesRule, "{model} has come as backup.")
		}
	}
}

// firstZombies is the product of two cards, or after a Tip the lower of them.
func (g *game) firstZombies() int {
	if g.stored(firstLeague, warned) == 0 {
		return g.product()
	}
	a, b := g.draw().value(), g.draw().value()
	g.note(unit{}, resourcesRule, fmt.Sprintf("The cards show %d and %d. Thanks to the Tip, only the lower counts.", a, b))
	return min(a, b)
}

// spend completes a preparation that is paid for from a store.
func spend(party gamecore.Party, p gamecore.Preparation, price int, from gamecore.StoreID, name string, change func(*gamecore.Party)) gamecore.Preparation {
	p.Kind = gamecore.Supply
	p.Rule = resourcesRule
	p.Cost = fmt.Sprintf("%d %s", price, name)
	if p.WhyNot == "" && party.Stores[from] < price {
		p.WhyNot = gamecore.Refusal(fmt.Sprintf("It costs %s, and the league has %d.", p.Cost, party.Stores[from]))
	}
	p.Apply = func(party *gamecore.Party) {
		party.Stores.Add(from, -price)
		change(party)
	}
	return p
}

func offer(id, group, label, detail, done string, merit int) gamecore.Preparation {
	return gamecore.Preparation{ID: gamecore.PreparationID(id), Group: group, Note: gamecore.Note{Term: gamecore.Term{Text: label}, Detail: detail}, Done: done, Merit: merit}
}

// orders lists what the league as a whole can spend its stores on.
func (b *book) orders(party gamecore.Party) (list []gamecore.Preparation) {
	adds := func(id gamecore.StoreID) func(*gamecore.Party) {
		return func(p *gamecore.Party) { p.Stores.Add(id, 1) }
	}
	for _, id := range strangers[1:] {
		profile := b.Profile(id)
		level := profile.Stats.Level
		detail := fmt.Sprintf("Level %d. Plays in the next episode, and then leaves.", level)
		p := offer("backup/"+string(id), "Backup", "Call in a "+profile.Name, detail, "Called in a "+profile.Name+".", level)
		if party.Stores[calledIn(id)] >= mostBackup {
			p.WhyNot = "No more of them will come."
		}
		list = append(list, spend(party, p, level, backup, "Backup", adds(calledIn(id))))
	}
	tip := offer("tip", "Tips", "Follow a tip", "The first zombies are counted by the lower of their two cards, not by the product.", "Followed a tip.", 1)
	if party.Stores[warned] > 0 {
		tip.WhyNot = "The league is following one already."
	}
	forBackup := offer("contact/backup", "Contacts", "Ask for Backup", "+1 Backup.", "Asked a contact for Backup.", 10)
	forGear := offer("contact/gear", "Contacts", "Ask for Gear", "+1 Gear.", "Asked a contact for Gear.", 0)
	return append(list,
		spend(party, tip, 1, tips, "Tip", adds(warned)),
		spend(party, forBackup, 1, contacts, "Contact", adds(backup)),
		spend(party, forGear, 1, contacts, "Contact", adds(gear)))
}

// gadgetFor offers a member a gadget, for the next episode that it plays in.
func (b *book) gadgetFor(party gamecore.Party, m *gamecore.CastMember) gamecore.Preparation {
	p := offer("gadget", "Gear", "Take a gadget", "One die more in challenges, for one episode.", "Took a gadget.", b.Profile(m.Profile).Stats.Level)
	if slices.Contains(m.Advances, equipped) {
		p.WhyNot = gamecore.Refusal(m.Name + " has one already.")
	}
	return spend(party, p, 1, gear, "Gear", func(party *gamecore.Party) {
		party.Member(m.ID).Advances = append(slices.Clip(m.Advances), equipped)
	})
}
