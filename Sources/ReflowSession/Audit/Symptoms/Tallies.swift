/// Tallies in the order in which their faults came up.
struct Tallies: Sendable {
    private(set) var all: [Tally] = []
    private var places: [Symptom.Key: Int] = [:]

    mutating func add(_ tally: Tally) {
        if let place = places[tally.key] { return all[place].add(tally) }
        places[tally.key] = all.count
        all.append(tally)
    }
}
