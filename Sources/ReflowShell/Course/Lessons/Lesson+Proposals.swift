extension Lesson {
    static let proposals: Lesson = Lesson(
        name: "proposals",
        text: #"""
            # A parent proposes, and the child decides
            #
            # Every layout is the same three steps. A parent proposes a size, the child
            # answers with the size it takes, and the parent places it.
            swift
            VStack {
                Text("Just what it needs").padding(18).border(.blue).id("note")
                Color.orange.frame(height: 66).id("paint")
                Spacer()
            }
            end
            # Both children are offered the whole width.
            ask "Offer 300. Which of the two changes its width?"
            width 300
            # A colour takes all it is offered. A text takes what its letters need, and
            # wraps when that is more than the offer.
            ask "Offer 130. Does the text stick out, or grow taller?"
            width 130
            # `why` tells the negotiation behind any view's size.
            why note

            exercise
            # The message runs off a narrow phone. One modifier makes it ignore the
            # width that it is offered. Let it wrap.
            swift
            struct ContentView: View {
                var body: some View {
                    Text("Your parcel is waiting at the corner shop until Friday.")
                        .fixedSize()
                        .padding(16)
                }
            }
            end
            check "The message stays in the window, and whole"
            across width 240...440
            expect no overflow
            expect untruncated "Your parcel"
            hint "Try `width 300`, then `why Your parcel`. What is the text offered?"
            hint "`fixedSize()` passes on no width at all, and a text with no offer takes one long line."
            solution
            # Without `fixedSize` the text sees the real offer, and wraps to it.
            swift
            struct ContentView: View {
                var body: some View {
                    Text("Your parcel is waiting at the corner shop until Friday.")
                        .padding(16)
                }
            }
            end

            """#)
}
