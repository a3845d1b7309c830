extension Interpreter {
    /// Runs `work`, and tells which cells it read and which conditions it evaluated.
    ///
    /// Recordings nest: the outer one does not see what the inner one records, unless that is replayed.
    package func record<Output>(_ work: () throws -> Output) rethrows -> (output: Output, recording: Recording) {
        var outer = Recording(start: heap.clock)
        let (wasRecording, randomState, printed): (Bool, UInt64, Int) = (
            isRecording, heap.randomState, output.utf8.count
        )
        swap(&outer, &recording)
        isRecording = true
        defer {
            recording = outer
            isRecording = wasRecording
        }
        let result: Output = try apartFromGuesses(work)
        if heap.clock != recording.start || heap.randomState != randomState || output.utf8.count != printed {
            recording.hasEffects = true
            // A cell that the recorded code made itself is an input only from its last state on.
            for (index, read) in recording.reads.enumerated() where read.cell.serial > recording.start {
                recording.reads[index] = Recording.Read(cell: read.cell, version: version(of: read.cell))
            }
        }
        return (result, recording)
    }

    /// Adds to the current recording what an earlier one holds, as if its work had just run.
    package func replay(_ earlier: Recording) {
        guard isRecording else { return }
        for read in earlier.reads { recording.add(read) }
        for condition in earlier.conditions { recording.add(condition) }
        for warning in earlier.warnings {
            recording.add(warning)
            if warning.isReliedOn { keep(warning) }
        }
        if earlier.hasEffects { recording.hasEffects = true }
    }

    /// Whether every cell that was read still has the value it had. The heap must descend from the recorded one.
    package func isCurrent(_ recording: Recording) -> Bool {
        recording.reads.allSatisfy { version(of: $0.cell) == $0.version }
    }

    package func changedCells(in recording: Recording) -> [Cell] {
        recording.reads.compactMap { version(of: $0.cell) == $0.version ? nil : $0.cell }
    }

    func note(_ site: ConditionSite, outcome: Int, _ first: Value = .void, _ second: Value = .void) {
        guard recording.wants(site, outcome: outcome) else { return }
        recording.add(ConditionRecord(site: site, outcome: outcome, first: first, second: second))
    }
}
