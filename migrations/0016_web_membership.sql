-- Whether the player is still in the Matrix room that they signed in from. Any process may ask, and the one that holds
-- the login answers. It is null while that one is finding out.
ALTER TABLE sign_ins ADD membership text CHECK (membership IN ('asked', 'in', 'out'));
CREATE INDEX ON sign_ins (id) WHERE membership = 'asked';
