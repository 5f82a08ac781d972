"""Tables from lobby to result: what is stored of one, and every change that can be made to it."""
