import ReflowInterpreter
import ReflowLayout
import ReflowViews

/// What pages ask of a layout session without typing a command. The session stays as it is.
extension Session {
    package func layout(in environment: Environment) throws -> NamedSnapshot {
        var probe = try Probe(self)
        return try LargeStack.run { try probe.move(to: environment) }
    }

    /// A copy in another environment, whose `lastChange` tells what moved. It has no step more to undo or save.
    package func trying(_ edit: (inout Environment) -> Void) throws -> Session {
        var (copy, report) = (self, Report(command: "", environment: environment))
        edit(&copy.state.environment)
        guard Environment.lengths.contains(copy.environment.size.width) else {
            throw CommandError("no window is \(copy.environment.size.width.literal()) wide.")
        }
        try LargeStack.run {
            try copy.keepWithinLimits(from: environment, &report)
            try copy.settle(&report, saving: nil)
        }
        return copy
    }

    /// As `sweep width` finds them.
    package func breakpoints() throws -> [Breakpoint] {
        try LargeStack.run { try Sweeper(self, .length(.horizontal, Sweep.usualRange)).sweep().breakpoints }
    }

    /// The layouts of a window that grows in strides, and its breakpoints, but for a band that lies within one stride.
    package func growth(through widths: ClosedRange<Double>, stride: Double) throws
        -> (breakpoints: [Breakpoint], layouts: [NamedSnapshot])
    {
        try LargeStack.run { try Sweeper(self, .length(.horizontal, widths), stride: stride).growth() }
    }

    /// Why a view has its size, as `why VIEW` tells it.
    package func explanation(ofView index: Int) throws -> Report {
        var report = Report(command: "why", environment: environment)
        report.blocks = try LargeStack.run { try SizeStory.blocks(for: index, in: requireShown(), on: state.stage) }
        return report
    }
}
