import ReflowFiles

/// Why a call's labels fit no form of a built-in, and the nearest call that does.
struct LabelMistake {
    /// The index of the form that was probably meant.
    let form: Int
    /// The arguments that this form has labels for.
    let arguments: [Argument]
    let message: String
    /// False when the fault may lie with reflow, which does not know every form.
    let isCertain: Bool

    /// Nil when the call is too far from every form to tell.
    init?(calling name: Symbol, with given: [Argument], forms: [[FunctionParameter]]) {
        let labels: [Symbol] = given.compactMap(\.label)
        func has(_ form: [FunctionParameter], _ label: Symbol) -> Bool { form.contains { $0.label == label } }
        func likeness(_ form: [FunctionParameter]) -> Int {
            let missing: Int = form.count { !$0.isOptional && $0.label.map(labels.contains) == false }
            return labels.count { has(form, $0) } * 8 + (labels.first.map { has(form, $0) } == true ? 4 : 0)
                - min(missing, 3)
        }
        guard let best = forms.indices.max(by: { likeness(forms[$0]) < likeness(forms[$1]) }) else { return nil }
        let parameters: [FunctionParameter] = forms[best]
        form = best
        arguments = given.filter { $0.label.map { has(parameters, $0) } ?? true }
        let kept: [Symbol] = arguments.compactMap(\.label)
        let order: [Symbol] = parameters.compactMap(\.label).filter(kept.contains)
        if let stranger = labels.first(where: { label in !forms.contains { has($0, label) } }) {
            let known: [String] = forms.joined().compactMap(\.label?.text)
            let meant: String? = Suggestion.closest(to: stranger.text, among: known)
            isCertain = meant != nil
            message =
                meant.map { "\(name) has no argument '\(stranger):', so it is ignored; did you mean '\($0):'?" }
                ?? "\(name) has no argument '\(stranger):' that reflow knows, so it is ignored"
        } else if let odd = labels.first(where: { !has(parameters, $0) }),
            let other = kept.first(where: { label in !forms.contains { has($0, label) && has($0, odd) } })
        {
            isCertain = true
            message =
                "this does not compile: no form of \(name) takes '\(odd):' together with '\(other):', "
                + "so '\(odd):' is ignored; write a second \(name) for it"
        } else if kept.count == labels.count, order.count == kept.count,
            let (wanted, written) = zip(order, kept).first(where: { $0 != $1 })
        {
            isCertain = true
            message = "this does not compile: in \(name), '\(wanted):' has to come before '\(written):'"
        } else {
            return nil
        }
    }
}
