/** What the server stores and sends in place of a name that the host hid. A page words it itself. */
export const HIDDEN_NAME = "Hidden name";
