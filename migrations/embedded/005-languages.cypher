ALTER TABLE Event ADD `language` STRING;
ALTER TABLE Story ADD `language` STRING;
ALTER TABLE Concept ADD `language` STRING;
