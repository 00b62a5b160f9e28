package examples

import (
	"testing"

	"deadair/gamecore"
)

func TestEscortEndsWhenTheDoctorIsOut(t *testing.T) {
	p := play(t, "escort")
	doctor := p.model("Doctor Amadi")
	p.Logs("I don't run.")
	p.walks(doctor, 31, 12)
	p.orders(doctor, "Leave the table")
	doctor.Is(gamecore.Escaped)
	p.winner(survivors, 3)
}

func TestEscortEndsWhenTheDoctorIsLost(t *testing.T) {
	p := play(t, "escort")
	doctor := p.model("Doctor Amadi")
	p.walks(doctor, 16, 12)
	for zombie := p.nearest("zombie", doctor); doctor.Model().InPlay(); {
		p.claws(zombie, doctor)
	}
	p.Logs("Nobody else knows")
	p.winner(zombies, p.turn())
}

func TestHoldCountsOnlyTheTurnsInWhichTheFordIsHeld(t *testing.T) {
	p := play(t, "hold")
	hollis := p.model("Hollis Reed")
	held := func() int { return p.Game.Guide().Story().Counters[0].Value }
	p.walks(hollis, 15, 14)
	p.waitFor(2)
	expect(p, "the count", held(), 1)
	p.walks(hollis, 15, 9)
	p.waitFor(3)
	expect(p, "the count", held(), 1)
	p.walks(hollis, 15, 14)
	p.winner(survivors, 4)
}

func TestWavesComeOnTheirTurns(t *testing.T) {
	p := play(t, "waves")
	for i, want := range []int{3, 8, 8, 11, 12, 12} {
		p.waitFor(i + 1)
		expect(p, "the horde", p.horde(), want)
		expect(p, "night", p.Board().Night, i+1 >= 5)
	}
	p.winner(survivors, 8)
}

func TestBossCallsForHelpAndHisFallEndsIt(t *testing.T) {
	p := play(t, "boss")
	hollis := p.model("Hollis Reed")
	foreman := p.model("The Foreman")
	throughArmour := []gamecore.Face{5, 1, 6}
	before := p.horde()
	p.walks(hollis, 18, 12)
	p.rolling(throughArmour, hollis, "Fire Pistol", foreman)
	p.Logs("Baaack tooo wooork.")
	expect(p, "the horde", p.horde(), before+4)
	for foreman.Model().InPlay() {
		p.rolling(throughArmour, hollis, "Fire Pistol", foreman)
	}
	p.winner(survivors, p.turn())
}

func TestBiteTurnsItsVictimThreeTurnsLater(t *testing.T) {
	p := play(t, "bite")
	moose := p.model("Moose")
	p.walks(moose, 11, 12)
	p.claws(p.model("The conductor"), moose)
	p.Logs("just a scratch")
	bitten := p.turn()
	p.waitFor(bitten + 2)
	moose.Is(gamecore.Standing)
	p.winner(zombies, bitten+3)
	expect(p, "Moose's side", p.model("Moose").Model().Side, zombies)
}

func TestBiteDoesNoHarmIfHeReachesTheClinicInTime(t *testing.T) {
	p := play(t, "bite")
	moose := p.model("Moose")
	p.walks(moose, 17, 10)
	p.waitFor(3)
	p.claws(p.model("The conductor"), moose)
	p.walks(moose, 36, 4)
	p.orders(moose, "Leave the table")
	p.Logs("just a scratch")
	p.winner(survivors, 5)
}

func TestLastTurnComesOnAFiveOrSixFromTurnFive(t *testing.T) {
	p := play(t, "last-turn")
	p.waitFor(5)
	p.Logs("blackbird")
	p.endsTurnWith(4)
	p.waitFor(6)
	expect(p, "night", p.Board().Night, true)
	p.endsTurnWith(5)
	p.winner(survivors, 6)
	expect(p, "night", p.Board().Night, false)
	p.Logs("Turn 5.", "rolled 4", "Turn 6.", "rolled 5", "The sun clears the yews.")
}
