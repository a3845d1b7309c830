/// A command's one declaration: its grammar, its help and what it does to a `Context`.
package struct Command<Context>: Sendable {
    package typealias Action = @Sendable (inout Context, Arguments, inout Report) throws -> Void

    package let signature: Signature
    let action: Action

    package init(
        _ name: String, _ parameters: [Parameter] = [], group: Signature.Group, summary: String, help: String = "",
        examples: [String] = [], action: @escaping Action
    ) {
        signature = Signature(
            name: name, parameters: parameters, group: group, summary: summary, help: help, examples: examples)
        self.action = action
    }

    /// Parses the command and acts on it. An error goes into the report.
    package func run(_ command: String, in context: inout Context, report: inout Report) {
        do {
            try action(&context, signature.parse(command), &report)
        } catch {
            report.failure = CommandError(error)
        }
    }
}

extension Array {
    package func first<Context>(named name: String) -> Element? where Element == Command<Context> {
        indices.first { self[$0].signature.name == name }.map { self[$0] }
    }
}
